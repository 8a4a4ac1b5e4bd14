// Every page works without this. It adds keys, dragging, progress, and errors that keep what was typed.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const on = (type, selector, handle) =>
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });

// Files, as [file, name with its folders], for each form
const chosen = new WeakMap();

function choose(drop, files) {
  chosen.set(drop.closest("form"), files);
  drop.querySelector("output").value = files.length === 1 ? files[0][1] : `${files.length} files`;
}

async function filesIn(entry) {
  const got = (ask) => new Promise((resolve, reject) => ask(resolve, reject));
  if (entry.isFile) return [[await got(entry.file.bind(entry)), entry.fullPath.slice(1)]];
  const reader = entry.createReader();
  let files = [];
  for (let batch; (batch = await got(reader.readEntries.bind(reader))).length; ) {
    files = files.concat(...(await Promise.all(batch.map(filesIn))));
  }
  return files;
}

const named = (files) => [...files].map((file) => [file, file.webkitRelativePath || file.name]);

on("change", ".drop input", (input) => choose(input.closest(".drop"), named(input.files)));
on("dragleave", "body", () => document.querySelector(".drop")?.classList.remove("over"));
on("dragover", "body:has(.drop)", (body, event) => {
  event.preventDefault();
  body.querySelector(".drop").classList.add("over");
});
on("drop", "body:has(.drop)", async (body, event) => {
  event.preventDefault();
  const drop = body.querySelector(".drop");
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  drop.classList.remove("over");
  choose(drop, entries.length ? (await Promise.all(entries.map(filesIn))).flat() : named(event.dataTransfer.files));
});
on("paste", "body:has(.drop)", (body, { clipboardData: { files } }) => {
  if (files.length) choose(body.querySelector(".drop"), named(files));
});

// Forms
on("submit", "form[method=post]:not([data-plain])", (form, event) => {
  event.preventDefault();
  if (form.ariaBusy || (form.dataset.ask && !confirm(form.dataset.ask))) return;
  const button = event.submitter;
  const label = button.innerHTML;
  const data = new FormData(form, button);
  if (chosen.has(form)) {
    data.delete("files");
    for (const [file, name] of chosen.get(form)) data.append("files", file, name);
  }
  all(".error", form).forEach((error) => error.remove());
  form.ariaBusy = "true";
  const progress = document.createElement("progress");
  const request = new XMLHttpRequest(); // fetch reports no progress
  if (button.dataset.busy) button.textContent = button.dataset.busy;
  if (chosen.has(form) || button.dataset.busy) form.append(progress);
  request.upload.onprogress = ({ loaded, total }) =>
    loaded < total ? (progress.value = loaded / total) : progress.removeAttribute("value");
  request.onloadend = () => {
    const type = request.getResponseHeader("Content-Type") ?? "";
    if (request.status === 200 && type.startsWith("text/html")) return show(parsed(request.responseText));
    const answer = type.startsWith("application/json") ? JSON.parse(request.responseText) : {};
    if (answer.location) return location.assign(answer.location);
    form.ariaBusy = null;
    button.innerHTML = label;
    progress.remove();
    const textContent = answer.error ?? "Inkwatch did not answer. It may be stopped, or the files may be too large.";
    form.append(Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent }));
  };
  request.open("POST", button.getAttribute("formaction") ?? form.getAttribute("action"));
  request.setRequestHeader("X-Requested-With", "inkwatch");
  request.send(data);
});

function show(page) {
  document.title = page.title;
  document.querySelector("main").replaceWith(page.querySelector("main"));
  Object.assign(document.querySelector("h1"), { tabIndex: -1 }).focus({ focusVisible: false });
}

on("change", "[data-all]", (box) => all("[name=cases]", box.form).forEach((each) => (each.checked = box.checked)));
on("input", ".stack input", (range) => range.parentElement.style.setProperty("--at", `${range.value}%`));
on("change", "[name=mode]", (radio) => sessionStorage.setItem("mode", radio.value));
all("[name=mode]").forEach((radio) => radio.value === sessionStorage.getItem("mode") && radio.click());

// Keys
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  all("[data-key]").find((each) => each.dataset.key === event.key.toLowerCase() && each.checkVisibility())?.click();
});

// A box on a work
on("pointerdown", ".canvas", (canvas, start) => {
  const { width, height } = canvas.viewBox.baseVal;
  const at = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM().inverse());
    return [Math.round(Math.min(Math.max(x, 0), width)), Math.round(Math.min(Math.max(y, 0), height))];
  };
  const [left, top] = at(start);
  canvas.setPointerCapture(start.pointerId);
  canvas.onlostpointercapture = () => (canvas.onpointermove = null);
  canvas.onpointermove = (event) => {
    const [x, y] = at(event);
    const box = { x: Math.min(x, left), y: Math.min(y, top), width: Math.abs(x - left), height: Math.abs(y - top) };
    for (const name in box) canvas.querySelector(".drawn").setAttribute(name, box[name]);
    document.querySelector("[name=box]").value = Object.values(box).join(", ");
  };
});

// Enrolling and crawling show as they go on
setInterval(async () => {
  const live = document.querySelector("#live[data-changing]");
  if (!live || document.hidden || live.matches(":focus-within")) return;
  const reply = await fetch(location.href, { headers: { "X-Requested-With": "inkwatch" } });
  const fresh = parsed(await reply.text()).querySelector("#live");
  if (fresh && fresh.outerHTML !== live.outerHTML) live.replaceWith(fresh);
}, 1000);
