/** To text of a type that it knows, a browser may add `.txt`. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // A phone asks first, and reads the file only once it has an answer.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
