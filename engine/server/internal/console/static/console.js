// Keeps an open page honest. It says when the page is out of date, and changes one that has buttons only when asked:
// a button must not move under a finger.
const POLL_MS = 5000;
const PATIENCE_MS = 10000;
const loadedAt = Date.now();

/** What changed, by the first part of a mark's name. The most urgent comes first. */
const CHANGES = {
  stops: "payments were stopped or resumed",
  warnings: "the warnings have changed",
  holds: "the approval queue has changed",
  decision: "a payment on this page has changed",
  task: "a task's key has changed",
};

function countDown() {
  for (const time of document.querySelectorAll("time")) {
    if (time.dataset.secondsLeft === undefined) continue;
    const left = Math.floor(Number(time.dataset.secondsLeft) - (Date.now() - loadedAt) / 1000);
    if (left <= 0) {
      time.textContent = "Expired";
      time.closest("article")?.querySelector(".approve")?.setAttribute("disabled", "");
    } else if (left < 60) time.textContent = `${left} s left`;
    else if (left < 7200) time.textContent = `${Math.floor(left / 60)} min left`;
  }
}

/**
 * @param {Record<string, string>} shown the marks of this page
 * @returns {Promise<{state: "current" | "stale" | "lost", text: string}>}
 */
async function compare(shown) {
  const query = new URLSearchParams(Object.keys(shown).map((name) => ["watch", name]));
  try {
    const reply = await fetch(`/console/queue?${query}`, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
    if (reply.type === "opaqueredirect") return { state: "lost", text: "You are signed out, so no button here works." };
    /** @type {Record<string, string>} */
    const now = await reply.json();
    if (!reply.ok) throw new Error(reply.statusText);
    const changed = Object.keys(shown).filter((name) => now[name] !== shown[name]).map((name) => name.split(":")[0]);
    const change = Object.entries(CHANGES).find(([kind]) => changed.includes(kind));
    return change ? { state: "stale", text: `Out of date: ${change[1]}.` } : { state: "current", text: "" };
  } catch {
    return { state: "lost", text: "The server does not answer, so this page may be out of date." };
  }
}

/**
 * @param {HTMLElement} bar
 * @param {Element} words
 */
function watch(bar, words) {
  const shown = JSON.parse(bar.dataset.watch ?? "{}");
  const [title, asOf] = [document.title, words.textContent];
  let asked = 0;
  let answered = 0;
  async function check() {
    const turn = ++asked;
    const { state, text } = await compare(shown);
    if (turn < answered) return;
    answered = turn;
    if (state === "stale" && bar.dataset.follow !== undefined) return location.reload();
    document.body.dataset.state = state;
    document.title = state === "current" ? title : `• ${title}`;
    // A screen reader would say the same words again.
    if (words.textContent !== (text || asOf)) words.textContent = text || asOf;
  }
  setInterval(check, POLL_MS);
  // A phone stops timers while it sleeps.
  for (const event of ["focus", "online"]) addEventListener(event, check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

setInterval(countDown, 1000);
const bar = document.getElementById("live");
if (bar?.firstElementChild) watch(bar, bar.firstElementChild);

export {};
