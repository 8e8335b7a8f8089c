// Keeps an open page honest. It never changes the queue by itself: a button must not move under a finger.
const POLL_MS = 5000;
const loadedAt = Date.now();

function countDown() {
  for (const time of document.querySelectorAll("time")) {
    if (time.dataset.secondsLeft === undefined) continue;
    const left = Math.floor(Number(time.dataset.secondsLeft) - (Date.now() - loadedAt) / 1000);
    if (left <= 0) time.textContent = "Expired";
    else if (left < 60) time.textContent = `${left} s left`;
    else if (left < 7200) time.textContent = `${Math.floor(left / 60)} min left`;
  }
}

/**
 * @param {string} shown the digest of the queue on this page
 * @param {HTMLElement} notice
 */
async function watchQueue(shown, notice) {
  try {
    const reply = await fetch("/console/queue", { redirect: "manual" });
    if (reply.type === "opaqueredirect" || (reply.ok && (await reply.text()) !== shown)) {
      notice.hidden = false;
      document.title = `• ${document.title}`;
      return;
    }
  } catch {
    // The server may be restarting.
  }
  setTimeout(watchQueue, POLL_MS, shown, notice);
}

setInterval(countDown, 1000);
const queue = document.querySelector("[data-queue]")?.getAttribute("data-queue");
const stale = document.getElementById("stale");
if (queue && stale) setTimeout(watchQueue, POLL_MS, queue, stale);

export {};
