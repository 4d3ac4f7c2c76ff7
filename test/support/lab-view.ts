// Drives the Lab view, or a saved report. `root` is its page, or its frame inside an editor.
export function labIn(root) {
  const button = (name) => root.getByRole('button', { name, exact: true });
  const section = (name) => root.getByRole('region', { name, exact: typeof name === 'string' });
  const finished = () => button('Save report').waitFor({ timeout: 90_000 });
  return {
    section,
    finished,
    text: (name) => section(name).innerText(),
    progress: () => root.getByLabel('Games played').evaluate((bar) => bar.value),
    async run() {
      await button('Run').click();
      await button('Restart').waitFor();
      await finished();
    },
    /** Goes to the last step of the game on the table. */
    toTheEnd: () => root.getByRole('slider').press('End'),
  };
}
