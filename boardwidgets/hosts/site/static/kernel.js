// Lets Jupyter's scripts believe that there is a server, and gives their messages to `send`.

export function standInForKernel(root, isReady, send) {
  const config = document.getElementById("jupyter-config-data");
  config.textContent = config.textContent.replaceAll("{root}", root);

  // They ask about the kernel first, and have short time limits after that. So this is what waits.
  const usualFetch = fetch;
  window.fetch = async (request, ...rest) => {
    if (!String(request.url ?? request).startsWith(`${root}api/`)) return usualFetch(request, ...rest);
    await isReady;
    return new Response(JSON.stringify({ id: "site", name: "site", execution_state: "idle", connections: 1 }));
  };
  navigator.sendBeacon = () => true; // their goodbye

  let socket;
  window.WebSocket = class {
    constructor(address, [protocol]) {
      socket = Object.assign(this, { protocol, readyState: 1 });
      setTimeout(() => this.onopen({}));
    }
    send = (message) => send(new Uint8Array(message));
    close() {}
  };
  return (message) => socket?.onmessage({ data: message.buffer });
}
