// The list of what can be played: the vault's files, the latest first, and then the bundled ones.
import { type App, FuzzySuggestModal } from 'obsidian';
import { isBasePack, kindOf } from '../../engine/content/files';
import { openPane } from './pane';

export class Picker extends FuzzySuggestModal<string> {
  constructor(app: App) {
    super(app);
    this.setPlaceholder('Choose a scenario, playtest, campaign or pack');
  }

  getItems(): string[] {
    const own = this.app.vault
      .getFiles()
      .filter(({ path }) => kindOf(path))
      .sort((one, other) => other.stat.mtime - one.stat.mtime);
    const bundled = Object.keys(ORRERY_BUNDLED).filter((path) => !isBasePack(path));
    return [...own.map(({ path }) => path), ...bundled];
  }

  getItemText(path: string): string {
    return path;
  }

  onChooseItem(file: string): void {
    void openPane(this.app, { file });
  }
}
