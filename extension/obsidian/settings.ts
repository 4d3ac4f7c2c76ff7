// Opening YAML files on a click is a choice, because only one plugin can have an extension.
import { Notice, type Plugin, PluginSettingTab, Setting } from 'obsidian';
import type { Memory } from './memory';
import { PANE } from './pane';

export class Settings extends PluginSettingTab {
  private readonly claimed = new Set<string>();

  constructor(
    private readonly owner: Plugin,
    private readonly memory: Memory,
  ) {
    super(owner.app, owner);
  }

  claimYaml(): void {
    for (const extension of ['yaml', 'yml'].filter((each) => this.memory.opensYaml && !this.claimed.has(each))) {
      try {
        this.owner.registerExtensions([extension], PANE);
        this.claimed.add(extension);
      } catch {
        new Notice(`Another plugin opens .${extension} files. To play one, choose "Open in Orrery" in its menu.`);
      }
    }
  }

  override display(): void {
    this.containerEl.empty();
    new Setting(this.containerEl)
      .setName('Open YAML files in Orrery')
      .setDesc(
        'Lists them in the file explorer, and plays one on a click. Turning this off takes effect after a restart.',
      )
      .addToggle((toggle) =>
        toggle.setValue(this.memory.opensYaml).onChange((on) => {
          this.memory.opensYaml = on;
          this.memory.changed();
          this.claimYaml();
        }),
      );
  }
}
