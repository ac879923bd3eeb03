// Hands the user a file that was made on this device.

export function download(name, ...content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob(content)) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
