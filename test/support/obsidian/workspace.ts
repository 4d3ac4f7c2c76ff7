// Panes, pop-out windows, and notes in reading view.
import { Component, Events, enhance, ItemView } from './api';

const SECTION = /^(> )?```(\w*)\n((?:.*\n)*?)\1```$|^.+$/gm;

export class MarkdownView extends ItemView {
  sections = [];
  docId = String(Math.random());
  getDisplayText() {
    return 'Note';
  }
  getViewData = () => this.text;

  async setState({ file }) {
    this.file = this.app.vault.getFileByPath(file);
    this.page = this.contentEl.createDiv('markdown-preview-view markdown-rendered');
    this.show(this.app.vault.text(file));
  }

  /** As in the editor, the text is ahead of the file. */
  type(text) {
    this.show(text);
    this.app.workspace.trigger('editor-change', {}, this);
  }

  /** Only the sections whose text has changed are made again. A new one is loaded before the old one goes. */
  show(text) {
    const old = this.sections;
    this.text = text;
    this.sections = [...text.matchAll(SECTION)].map(({ 0: whole, 1: quote, 2: language, 3: inside, index }) => {
      const lineStart = text.slice(0, index).split('\n').length - 1;
      const info = quote ? null : { text, lineStart, lineEnd: lineStart + whole.split('\n').length - 1 };
      const same = old.findIndex((section) => section.whole === whole);
      if (same >= 0) return Object.assign(old.splice(same, 1)[0], { info });
      const section = { whole, info, element: document.createElement('div'), owner: new Component() };
      const handler = this.app.processors.get(language);
      section.owner.load();
      if (!handler) section.element.createEl(whole.startsWith('# ') ? 'h1' : 'p', { text: whole.replace(/^# /, '') });
      handler?.((quote ? inside.replace(/^> ?/gm, '') : inside).replace(/\n$/, ''), section.element.createDiv(), {
        docId: this.docId,
        sourcePath: this.file.path,
        addChild: (child) => section.owner.addChild(child),
        getSectionInfo: () => section.info,
      });
      return section;
    });
    for (const { element, owner } of old) {
      element.remove();
      owner.unload();
    }
    for (const [at, { element }] of this.sections.entries()) {
      if (this.page.children[at] !== element) this.page.insertBefore(element, this.page.children[at] ?? null);
    }
  }

  rerender() {
    const { text } = this;
    this.show('');
    this.show(text);
  }

  onunload() {
    this.show('');
  }
}

class Leaf {
  constructor(public app) {
    this.element = document.querySelector('.workspace').createDiv('workspace-leaf');
  }
  getViewState() {
    return { type: this.type, state: this.view?.getState?.() };
  }
  /** A view of the same type stays. */
  async setViewState({ type, state }) {
    if (type !== this.type) {
      this.view?.unload();
      this.type = type;
      this.view = type === 'markdown' ? new MarkdownView(this) : this.app.viewTypes.get(type)(this);
      this.element.replaceChildren(this.view.containerEl);
      this.view.load();
      await this.view.onOpen();
    }
    await this.view.setState(state, {});
    this.view.containerEl.firstChild.textContent = this.view.getDisplayText();
    this.app.workspace.active = this;
  }
  async openFile({ path }, { eState } = {}) {
    this.app.workspace.jumps.push({ path, ...eState });
  }
  detach() {
    this.element.remove();
    this.view.unload();
    this.app.workspace.leaves = this.app.workspace.leaves.filter((leaf) => leaf !== this);
  }
  /** The same elements go to a window of their own, with the app's styles. */
  popOut() {
    const win = window.open('about:blank', '', 'width=1000,height=800');
    enhance(win);
    for (const style of document.querySelectorAll('style')) win.document.head.append(style.cloneNode(true));
    win.document.body.className = document.body.className;
    win.document.body.createDiv('workspace').append(this.element);
  }
}

export class Workspace extends Events {
  leaves = [];
  jumps = [];
  constructor(public app) {
    super();
  }
  onLayoutReady = (act) => act();
  requestSaveLayout() {}
  getLeavesOfType = (type) => this.leaves.filter((leaf) => leaf.type === type);
  getActiveViewOfType = (kind) => (this.active?.view instanceof kind ? this.active.view : null);
  getLeaf(fresh) {
    if (!fresh && this.active) return this.active;
    this.leaves.push(new Leaf(this.app));
    return this.leaves.at(-1);
  }
  async revealLeaf(leaf) {
    this.active = leaf;
  }
}
