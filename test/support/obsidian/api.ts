// A stand-in for the parts of Obsidian's API that the plugin uses, written from `obsidian.d.ts` and the developer docs.
// It runs in the browser. Where they leave room, it takes the reading that is hardest on a plugin.

/** Obsidian adds these to each of its windows, and not to a frame. */
export function enhance(win) {
  Object.defineProperties(win.Node.prototype, {
    doc: {
      get() {
        return this.ownerDocument;
      },
    },
    win: {
      get() {
        return this.ownerDocument.defaultView;
      },
    },
  });
  Object.assign(win.Node.prototype, {
    createEl(tag, info = {}) {
      const { cls, text, attr = {} } = typeof info === 'string' ? { cls: info } : info;
      const element = this.ownerDocument.createElement(tag);
      if (cls) element.className = cls;
      if (text) element.textContent = text;
      for (const [name, value] of Object.entries(attr)) element.setAttribute(name, value);
      return this.appendChild(element);
    },
    createDiv(info) {
      return this.createEl('div', info);
    },
    empty() {
      this.replaceChildren();
    },
    addClass(name) {
      this.classList.add(name);
    },
    toggleClass(name, on) {
      this.classList.toggle(name, on);
    },
  });
  // The engine has to live with these too.
  for (const name of ['first', 'last', 'contains', 'remove', 'shuffle', 'unique']) {
    win.Array.prototype[name] = () => {
      throw new Error(`Array's ${name} is Obsidian's own.`);
    };
  }
}

export class Events {
  refs = new Set();
  on(name, callback) {
    const ref = { events: this, name, callback };
    this.refs.add(ref);
    return ref;
  }
  trigger(name, ...data) {
    for (const ref of [...this.refs]) if (ref.name === name) ref.callback(...data);
  }
}

export class Component {
  _loaded = false;
  _children = [];
  _events = [];
  load() {
    if (this._loaded) return undefined;
    this._loaded = true;
    const loading = this.onload();
    for (const child of [...this._children]) child.load();
    return loading;
  }
  unload() {
    if (!this._loaded) return;
    this._loaded = false;
    while (this._children.length > 0) this._children.pop().unload();
    while (this._events.length > 0) this._events.pop()();
    this.onunload();
  }
  onload() {}
  onunload() {}
  addChild(child) {
    this._children.push(child);
    if (this._loaded) child.load();
    return child;
  }
  register(undo) {
    this._events.push(undo);
  }
  registerEvent(ref) {
    this.register(() => ref.events.refs.delete(ref));
  }
  registerDomEvent(element, type, listener) {
    element.addEventListener(type, listener);
    this.register(() => element.removeEventListener(type, listener));
  }
}

export class MarkdownRenderChild extends Component {
  constructor(public containerEl) {
    super();
  }
}

export class Plugin extends Component {
  constructor(public app) {
    super();
  }
  #enter(registry, key, value) {
    if (registry.has(key)) throw new Error(`Attempting to register an existing "${key}"`);
    registry.set(key, value);
    this.register(() => registry.delete(key));
  }
  registerMarkdownCodeBlockProcessor(language, handler) {
    this.#enter(this.app.processors, language, handler);
  }
  registerView(type, make) {
    this.#enter(this.app.viewTypes, type, make);
  }
  registerExtensions(extensions, type) {
    for (const extension of extensions) this.#enter(this.app.extensions, extension, type);
  }
  addCommand(command) {
    this.#enter(this.app.commands, command.id, command);
  }
  addSettingTab(tab) {
    this.#enter(this.app.settingTabs, 'orrery', tab);
  }
  async loadData() {
    return JSON.parse(this.app.pluginData);
  }
  async saveData(data) {
    this.app.pluginData = JSON.stringify(data);
  }
}

export class ItemView extends Component {
  constructor(public leaf) {
    super();
    this.app = leaf.app;
    this.containerEl = document.createElement('div');
    this.containerEl.className = 'workspace-leaf-content';
    this.containerEl.createDiv({ cls: 'view-header', text: this.getDisplayText() });
    this.contentEl = this.containerEl.createDiv('view-content');
  }
  async onOpen() {}
  async setState() {}
}

export class TFile {
  constructor(
    public path,
    public stat,
  ) {}
}

export class Notice {
  constructor(text) {
    document.body.createDiv({ cls: 'app-notice', text });
  }
}

export class FuzzySuggestModal {
  constructor(public app) {}
  setPlaceholder() {}
  open() {
    const prompt = document.body.createDiv('prompt');
    for (const item of this.getItems()) {
      prompt.createDiv({ cls: 'suggestion-item', text: this.getItemText(item) }).onclick = () => {
        prompt.remove();
        this.onChooseItem(item);
      };
    }
  }
}

export class PluginSettingTab {
  containerEl = document.createElement('div');
  constructor(public app) {}
}

export class Setting {
  constructor(parent) {
    this.label = parent.createEl('label');
  }
  setName(text) {
    this.label.append(text);
    return this;
  }
  setDesc() {
    return this;
  }
  addToggle(make) {
    const box = this.label.createEl('input', { attr: { type: 'checkbox' } });
    const toggle = {
      setValue: (checked) => Object.assign(box, { checked }) && toggle,
      onChange: (tell) => Object.assign(box, { onchange: () => tell(box.checked) }) && toggle,
    };
    make(toggle);
    return this;
  }
}

export function normalizePath(path) {
  return (
    path
      .replace(/[\\/]+/g, '/')
      .replace(/^\/|\/$/g, '')
      .normalize() || '/'
  );
}

export function debounce(act, pause) {
  let timer = 0;
  const cancel = () => clearTimeout(timer);
  const call = () => {
    cancel();
    timer = setTimeout(act, pause);
  };
  return Object.assign(call, { cancel });
}
