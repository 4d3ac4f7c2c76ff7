// The Obsidian plugin: `orrery` code blocks, a pane, and their commands.
import { Notice, Plugin, TFile } from 'obsidian';
import { kindOf } from '../../engine/content/files';
import { BlockView } from './block';
import { LANGUAGE } from './fences';
import { Memory } from './memory';
import { followRename, ICON, openPane, PANE, Pane } from './pane';
import { Picker } from './picker';
import { Settings } from './settings';
import { Tables } from './tables';

const NOT_KEPT =
  'Orrery cannot write its data, so games in progress will end when Obsidian closes. Check that the disk has room.';
const TOO_NEW =
  'A later Orrery has kept your games. Update the plugin to go on with them. Until then, new games are not kept.';

export default class Orrery extends Plugin {
  override async onload(): Promise<void> {
    const { app } = this;
    let wasKept = true;
    const memory = new Memory(await this.loadData(), async (data) => {
      const kept = await this.saveData(data).then(
        () => true,
        () => false,
      );
      // Once, since it is tried again at every move.
      if (wasKept && !kept) new Notice(NOT_KEPT);
      wasKept = kept;
    });
    if (memory.isTooNew) new Notice(TOO_NEW);
    const tables = new Tables(app, memory);
    this.register(() => tables.close());
    // Until then, the vault says of every file that it has been created.
    app.workspace.onLayoutReady(() => {
      this.addChild(tables);
      // After the tables' own listener, so that a pane finds its game under the new name.
      this.registerEvent(app.vault.on('rename', ({ path }, from) => followRename(app, from, path)));
    });

    this.registerMarkdownCodeBlockProcessor(LANGUAGE, (source, element, context) =>
      context.addChild(new BlockView(tables, source, element, context)),
    );
    this.registerView(PANE, (leaf) => new Pane(leaf, tables));

    this.addCommand({ id: 'open-scenario', name: 'Open a scenario in a pane', callback: () => new Picker(app).open() });
    this.addCommand({
      id: 'save-playtest',
      name: 'Save the game as a playtest',
      checkCallback(checking: boolean): boolean {
        const { current } = tables;
        if (!checking) void current?.savePlaytest();
        return current !== undefined;
      },
    });
    this.registerEvent(
      app.workspace.on('file-menu', (menu, file) => {
        if (!(file instanceof TFile) || !kindOf(file.path)) return;
        menu.addItem((item) =>
          item
            .setTitle('Open in Orrery')
            .setIcon(ICON)
            .onClick(() => openPane(app, { file: file.path })),
        );
      }),
    );

    const settings = new Settings(this, memory);
    this.addSettingTab(settings);
    settings.claimYaml();
  }
}
