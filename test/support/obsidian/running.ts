// Runs first in every window and frame, and lists in the main window whatever the plugin has waiting to run in any of them.
export function watchRunning() {
  const main = window.top.opener ?? window.top;
  main.waiting ??= new Set();
  const { waiting } = main;
  const note = (entry) => new Error().stack.includes('plugin:orrery') && waiting.add(entry);
  const where = main === window ? 'main' : 'inner';

  const clocks = [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ];
  for (const [start, stop] of clocks) {
    const [realStart, realStop, entries] = [window[start], window[stop], new Map()];
    window[start] = (act, ...rest) => {
      const entry = { what: `${where} ${start}` };
      const run = (time) => {
        if (start !== 'setInterval') waiting.delete(entry);
        act(time);
      };
      const id = realStart(run, ...rest);
      entries.set(id, entry);
      note(entry);
      return id;
    };
    window[stop] = (id) => {
      waiting.delete(entries.get(id));
      realStop(id);
    };
  }

  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const entry = { what: `${where} ${type}`, target: this ?? window, type, listener, signal: options?.signal };
    note(entry);
    addEventListener.call(this ?? window, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    for (const entry of waiting) {
      if (entry.target === (this ?? window) && entry.type === type && entry.listener === listener)
        waiting.delete(entry);
    }
    removeEventListener.call(this ?? window, type, listener, options);
  };

  for (const { name, prototype } of [ResizeObserver, MutationObserver, IntersectionObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...what) {
      note(Object.assign(this, { what: `${where} ${name}` }));
      observe.apply(this, what);
    };
    prototype.disconnect = function () {
      waiting.delete(this);
      disconnect.call(this);
    };
  }

  // A listener on an element that has left its document can hear nothing.
  window.running = () =>
    [...waiting]
      .filter(({ target, signal }) => !signal?.aborted && target?.isConnected !== false)
      .map(({ what }) => what)
      .sort();
}
