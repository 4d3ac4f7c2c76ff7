// A document of its own for each table, so that styles, ids, sizes and keys stay apart from the app's and from other
// tables'. It has no scripts: the plugin draws into it, and every table shares one engine.
import { Component } from 'obsidian';
import { shellHtml } from '../../webview/host/page';
import type { TableWindow } from '../../webview/windows';

/** The playtester takes a host's theme under the names that VS Code gives it. */
const THEME = {
  'editor-background': 'background-primary',
  'editorWidget-background': 'background-secondary',
  foreground: 'text-normal',
  'textLink-foreground': 'text-accent',
  focusBorder: 'interactive-accent',
  'button-background': 'interactive-accent',
  'button-foreground': 'text-on-accent',
  'editorWarning-foreground': 'text-warning',
  'editorError-foreground': 'text-error',
  'font-family': 'font-interface',
  'editor-font-family': 'font-monospace',
};

const PAGE = shellHtml({ title: 'Orrery', allowed: "script-src 'none'", head: '', body: '<div id="orrery"></div>' });

interface Watcher {
  opened(root: HTMLElement): void;
  closed(root: HTMLElement): void;
  used(): void;
}

/** A frame loses its document whenever it leaves the page, as on scrolling far or moving to a pop-out, and gets a new one. */
export class Frame extends Component {
  root?: HTMLElement;
  private element?: HTMLIFrameElement;
  private listening?: AbortController;

  constructor(
    private readonly parent: HTMLElement,
    private readonly watcher: Watcher,
  ) {
    super();
  }

  override onload(): void {
    this.element = this.parent.createEl('iframe', { attr: { title: 'Orrery playtester', srcdoc: PAGE } });
    this.registerDomEvent(this.element, 'load', () => this.open());
  }

  override onunload(): void {
    this.close();
    this.element?.remove();
  }

  takeTheme(): void {
    const { element, root } = this;
    if (!element || !root) return;
    const theme = element.win.getComputedStyle(element);
    const { style } = root.ownerDocument.documentElement;
    for (const [ours, theirs] of Object.entries(THEME)) {
      style.setProperty(`--vscode-${ours}`, theme.getPropertyValue(`--${theirs}`));
    }
    style.setProperty('color-scheme', element.closest('.theme-dark') ? 'dark' : 'light');
  }

  private open(): void {
    this.close();
    const inside = this.element?.contentWindow as TableWindow | null;
    const root = inside?.document.getElementById('orrery');
    if (!inside || !root) return;
    const sheet = new inside.CSSStyleSheet();
    sheet.replaceSync(ORRERY_STYLES);
    inside.document.adoptedStyleSheets = [sheet];
    this.listening = new AbortController();
    const first = { capture: true, signal: this.listening.signal };
    inside.addEventListener('pagehide', () => this.close(), first);
    for (const type of ['pointerdown', 'focusin']) inside.addEventListener(type, () => this.watcher.used(), first);
    // Until the table is clicked, the wheel scrolls the note past the board and does not zoom it.
    inside.addEventListener('wheel', (event) => inside.document.hasFocus() || event.stopPropagation(), first);
    inside.addEventListener('keydown', (event) => this.passPalette(event), first);
    this.root = root;
    this.takeTheme();
    this.watcher.opened(root);
  }

  /** The app hears no key from a frame. Others than this one stay here, since they might edit the note. */
  private passPalette(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, shiftKey, altKey, keyCode } = event;
    if (!(ctrlKey || metaKey) || key.toLowerCase() !== 'p') return;
    event.preventDefault();
    const again = { key, code, ctrlKey, metaKey, shiftKey, altKey, keyCode, bubbles: true, cancelable: true };
    this.element?.doc.body.dispatchEvent(new KeyboardEvent('keydown', again));
  }

  private close(): void {
    const { root } = this;
    this.root = undefined;
    this.listening?.abort();
    if (root) this.watcher.closed(root);
  }
}
