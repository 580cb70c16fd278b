// Jupyter's messages as bytes. This is the browser's end of guests/wire.py.

export const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const NUMBER = 8; // bytes. A message is a count of offsets, the offsets, and then its parts

export function encode(id, kind, content, buffers) {
  const header = { msg_id: id, msg_type: kind };
  const texts = ["shell", JSON.stringify(header), "{}", "{}", JSON.stringify(content)];
  const parts = [...texts.map((text) => new TextEncoder().encode(text)), ...buffers.map(bytesOf)];
  const offsets = [NUMBER * (parts.length + 2)];
  for (const part of parts) offsets.push(offsets.at(-1) + part.length);
  const message = new Uint8Array(offsets.at(-1));
  const numbers = new DataView(message.buffer);
  [offsets.length, ...offsets].forEach((number, at) => numbers.setUint32(NUMBER * at, number, true));
  parts.forEach((part, at) => message.set(part, offsets[at]));
  return message;
}

export function decode(message) {
  const numbers = new DataView(message);
  const number = (at) => numbers.getUint32(NUMBER * at, true);
  const parts = Array.from({ length: number(0) - 1 }, (_, at) => message.slice(number(at + 1), number(at + 2)));
  const [header, parent_header, metadata, content] = parts.slice(1, 5).map((part) => JSON.parse(new TextDecoder().decode(part)));
  return { header, parent_header, metadata, content, buffers: parts.slice(5).map((part) => new DataView(part)) };
}

// A widget's state travels as JSON, with any bytes in it sent alongside.
export function putBuffers(state, paths = [], buffers) {
  paths.forEach((path, at) => {
    const holder = path.slice(0, -1).reduce((outer, key) => outer[key], state);
    holder[path.at(-1)] = buffers[at];
  });
  return state;
}

function bytesOf(buffer) {
  return ArrayBuffer.isView(buffer) ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength) : new Uint8Array(buffer);
}
