// All that runs in the sandboxed frame. A worker made here inherits the frame's policy and its
// lack of an origin, and then talks to the page over a port of its own.

addEventListener("message", function launch({ source, data, ports: [line, alarm] }) {
  if (source !== parent) return;
  removeEventListener("message", launch);
  try {
    const script = new Blob(data.scripts, { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = (event) => alarm.postMessage(event.message ?? "the worker was refused");
    worker.postMessage(data.parts, [line]);
  } catch (error) {
    alarm.postMessage(String(error));
  }
});
