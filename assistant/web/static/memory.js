// What this browser remembers. Where storage is blocked, it lasts until a reload.

const fallback = new Map();

export function recall(key) {
  try {
    return localStorage.getItem(key) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    fallback.set(key, value);
  }
}
