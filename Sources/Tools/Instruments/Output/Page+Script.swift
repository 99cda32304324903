extension Page {
    /// Text from the profile is only ever set as `textContent`.
    static let script: String = #"""
        "use strict";
        const $ = (id) => document.getElementById(id);
        const data = JSON.parse($("data").textContent);
        const state = { picture: 0, overlay: "none", layer: null };
        const colors = ["#9aa0a6", "#34a853", "#0f9d9d", "#d93025", "#f5a623", "#a569d8", "#e8679a", "#7fb2f0", "#1a66d2"];
        const captions = {
          none: "Choose a layer or a finding to outline it.",
          offscreen: "Yellow: an iPhone draws it offscreen.",
          blended: "Red: an iPhone blends it. Green: opaque.",
          rasterized: "Green: the cached picture was used. Red: it was drawn again.",
          updated: "Yellow: it changed since the frame before.",
          misaligned: "Magenta: an image off the pixel grid. Yellow: a scaled one.",
          copied: "Blue: an image whose pixels must be converted.",
          overdraw: "Layers on each pixel: red at 4, yellow at 11, white at 32.",
        };
        const milliseconds = (seconds) => (seconds * 1000).toFixed(2) + " ms";
        const address = (file) => `data:image/${file.startsWith("/9j") ? "jpeg" : "png"};base64,${file}`;

        function add(parent, tag, text = "", className = "") {
          const element = parent.appendChild(document.createElement(tag));
          element.textContent = text;
          if (className) element.className = className;
          return element;
        }

        function change(changes) {
          Object.assign(state, changes);
          for (const element of document.querySelectorAll("[data-layer]")) {
            element.classList.toggle("selected", element.dataset.layer === String(state.layer));
          }
          drawChart();
          showPicture();
        }

        function drawChart() {
          const canvas = $("chart"), ratio = devicePixelRatio, width = canvas.clientWidth, height = canvas.clientHeight;
          [canvas.width, canvas.height] = [width * ratio, height * ratio];
          const context = canvas.getContext("2d"), step = width / data.frames.length;
          context.scale(ratio, ratio);
          // The first frame draws everything, and may run off the top.
          const totals = data.frames.slice(1).map((frame) => frame.slice(1).reduce((a, b) => a + b));
          const top = 1.15 * totals.reduce((a, b) => Math.max(a, b), data.interval), floor = height - 6;
          data.frames.forEach((frame, index) => {
            let y = floor;
            frame.slice(1).forEach((seconds, part) => {
              context.fillStyle = colors[part];
              context.fillRect(index * step, y, step > 4 ? step - 1 : step, -seconds / top * floor);
              y -= seconds / top * floor;
            });
          });
          data.pictures.forEach((picture, index) => {
            context.fillStyle = index === state.picture ? "#1a7cf5" : "#8888";
            context.fillRect(picture.frame * step, floor + 2, Math.max(step - 1, 3), 4);
          });
          const line = floor * (1 - data.interval / top);
          context.fillStyle = "#808690";
          context.fillRect(0, line, width, 1);
          context.textAlign = "right";
          context.fillText(milliseconds(data.interval), width - 2, line - 3);
        }

        function showPicture() {
          const picture = data.pictures[state.picture];
          $("viewer").hidden = !picture;
          if (!picture) return;
          const tint = picture.overlays[state.overlay];
          $("frame").src = address(picture.image);
          $("tint").hidden = !tint;
          if (tint) $("tint").src = address(tint);
          const boxes = picture.outlines[state.layer] ?? [];
          $("caption").textContent = captions[state.overlay] + (tint || state.overlay === "none" ? "" : " None here.")
            + (state.layer === null || boxes.length ? "" : " The chosen layer is not on this frame.");
          for (const button of $("overlays").children) button.setAttribute("aria-pressed", button.textContent === state.overlay);
          [...$("times").children].forEach((button, index) => button.setAttribute("aria-pressed", index === state.picture));
          $("outlines").replaceChildren();
          for (const box of boxes) {
            const [left, top, width, height] = box.map((pixels, index) => 100 * pixels / data.size[index % 2] + "%");
            Object.assign(add($("outlines"), "div").style, { left, top, width, height });
          }
        }

        function choose(layer, counterpart) {
          const shown = data.pictures.findIndex((picture) => picture.outlines[layer]);
          change({ layer, picture: data.pictures[state.picture]?.outlines[layer] || shown < 0 ? state.picture : shown });
          document.querySelector(`${counterpart}[data-layer="${layer}"]`)?.scrollIntoView({ block: "nearest" });
        }

        function showFindings() {
          if (!data.findings.length) add($("findings"), "p", "No findings.");
          data.findings.forEach((finding, index) => {
            const article = add($("findings"), "article");
            add(article, "h3", `${index + 1}. ${finding.title}`);
            add(article, "p", data.headlines[index], "dim");
            add(article, "p", finding.cause);
            add(article, "p", "Fix: " + finding.fix);
            let list = article;
            finding.culprits.forEach(({ layer, detail }, place) => {
              if (place === 4) add(list = add(article, "details"), "summary", `${finding.layerCount - 4} more`);
              const button = add(list, "button", "", "culprit");
              add(button, "b", layer.label);
              add(button, "span", (layer.line ? `, line ${layer.line}` : "") + ": " + detail);
              button.title = layer.path + (layer.file ? "\n" + layer.file : "");
              button.dataset.layer = layer.id;
              button.onclick = () => choose(layer.id, ".row");
            });
          });
        }

        function showTree() {
          const children = new Map(), order = [], costs = new Map();
          for (const layer of data.layers) {
            if (!children.has(layer.parent)) children.set(layer.parent, []);
            children.get(layer.parent).push(layer);
          }
          for (const waiting = [[{}, -1]]; waiting.length;) {
            const [layer, depth] = waiting.pop();
            if (depth >= 0) order.push([layer, depth]);
            for (const child of [...children.get(layer.id) ?? []].reverse()) waiting.push([child, depth + 1]);
          }
          for (const [layer] of [...order].reverse()) {
            costs.set(layer.id, (costs.get(layer.id) ?? 0) + layer.drawingTime);
            costs.set(layer.parent, (costs.get(layer.parent) ?? 0) + costs.get(layer.id));
          }
          for (const [layer, depth] of order) {
            const row = add($("tree"), "div", "", "row");
            row.style.paddingLeft = 12 * Math.min(depth, 16) + "px";
            row.dataset.layer = layer.id;
            row.onclick = () => choose(layer.id, ".culprit");
            add(row, "button", layer.label, "name").title = layer.className + (layer.line ? `, ${layer.file}:${layer.line}` : "");
            data.findings.forEach((finding, index) => {
              if (finding.culprits.some((culprit) => culprit.layer.id === layer.id)) {
                add(row, "button", String(index + 1), "badge").title = finding.title;
              }
            });
            add(row, "span", milliseconds(costs.get(layer.id)), "cost");
          }
        }

        document.title = $("title").textContent = data.title;
        for (const section of data.sections) {
          const box = add($("summary"), "section");
          add(box, "h2", section.title);
          const list = add(box, "dl");
          for (const row of section.rows) { add(list, "dt", row.label); add(list, "dd", row.text); }
        }
        data.parts.forEach((part, index) => {
          const entry = add($("legend"), "span");
          add(entry, "i").style.background = colors[index];
          entry.append(part);
        });
        for (const overlay of ["none", ...data.overlays]) add($("overlays"), "button", overlay).onclick = () => change({ overlay });
        data.pictures.forEach(({ frame }, picture) => {
          add($("times"), "button", data.frames[frame][0].toFixed(2) + " s").onclick = () => change({ picture });
        });
        $("chart").onclick = (event) => {
          const frame = event.offsetX / $("chart").clientWidth * data.frames.length;
          const distances = data.pictures.map((picture) => Math.abs(picture.frame - frame));
          change({ picture: distances.indexOf(Math.min(...distances)) });
        };
        addEventListener("resize", drawChart);
        showFindings();
        showTree();
        change({});
        """#
}
