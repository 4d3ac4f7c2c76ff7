// The stand-in app, which loads the built plugin as Obsidian does: as CommonJS, with one module to require.
import * as api from './api';
import { Vault } from './vault';
import { MarkdownView, Workspace } from './workspace';

api.enhance(window);

class App {
  vault = new Vault();
  workspace = new Workspace(this);
  /** It resolves only what it can open, which YAML is not. */
  metadataCache = { getFirstLinkpathDest: () => null };
  processors = new Map();
  viewTypes = new Map();
  extensions = new Map();
  commands = new Map();
  settingTabs = new Map();
  pluginData = 'null';
  /** The keys that the app's own hotkeys would hear. */
  heard = [];

  async enable() {
    const code = await (await fetch('main.js')).text();
    const module = { exports: {} };
    const require = (name) => {
      if (name !== 'obsidian') throw new Error(`A phone has no ${name}.`);
      return { ...api, MarkdownView };
    };
    new Function('module', 'exports', 'require', `${code}\n//# sourceURL=plugin:orrery`)(
      module,
      module.exports,
      require,
    );
    this.plugin = new module.exports.default(this);
    await this.plugin.load();
  }

  /** Notes stay as they are: the plugin must clear its own blocks. */
  disable() {
    this.plugin.unload();
    for (const leaf of this.workspace.getLeavesOfType('orrery')) leaf.detach();
  }

  openNote(file) {
    return this.workspace.getLeaf('split').setViewState({ type: 'markdown', state: { file } });
  }

  get note() {
    return this.workspace.getLeavesOfType('markdown')[0].view;
  }

  /** Returns whether the palette offers it. */
  run(id) {
    const { callback, checkCallback } = this.commands.get(id);
    if (checkCallback?.(true) === false) return false;
    (callback ?? checkCallback)(false);
    return true;
  }

  menuOf(path) {
    const items = [];
    const addItem = (make) => {
      const item = {
        setTitle: (title) => Object.assign(item, { title }),
        setIcon: () => item,
        onClick: (click) => Object.assign(item, { click }),
      };
      items.push(make(item));
    };
    this.workspace.trigger('file-menu', { addItem }, this.vault.getFileByPath(path));
    return items;
  }

  setTheme(name) {
    document.body.className = `theme-${name}`;
    this.workspace.trigger('css-change');
  }
}

window.app = new App();
window.addEventListener('keydown', ({ key }) => window.app.heard.push(key), true);
