/** Two presses as close as this, in time and in pixels, are one double tap. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 32;

let last: MouseEvent | null = null;
let lastKey = "";
let guarded = false;

/** Call it when a press has changed what lies under the finger: the rest of a double tap is then ignored. */
export function ignoreSecondTap(): void {
  guarded = true;
}

function onClick(click: MouseEvent): void {
  const near = last && Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < DOUBLE_PX;
  if (guarded && near && click.timeStamp - last!.timeStamp < DOUBLE_MS) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = click;
    guarded = false;
  }
}

/** Enter and Space click too, always at one point. Holding one down is a single press. */
function onKey(press: KeyboardEvent): void {
  if (press.repeat && press.key === "Enter") press.preventDefault();
  if (press.key !== lastKey) guarded = false;
  lastKey = press.key;
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
