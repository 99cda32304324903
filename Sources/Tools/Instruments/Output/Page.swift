/// The fixed parts of a profile's page. They are strings, not resources, so that a program needs no files beside it.
enum Page {
    static let body: String = """
        <h1 id="title"></h1>
        <div id="summary"></div>
        <section>
          <h2>Frame times</h2>
          <canvas id="chart" role="img" aria-label="The time of each frame, by part"></canvas>
          <div id="legend"></div>
        </section>
        <main>
          <section id="viewer">
            <h2>Frames</h2>
            <div id="overlays" class="choices"></div>
            <div id="picture"><img id="frame" alt="The frame"><img id="tint" alt=""><div id="outlines"></div></div>
            <p id="caption"></p>
            <div id="times" class="choices"></div>
          </section>
          <section><h2>Findings</h2><div id="findings"></div></section>
          <section><h2>Layers <small>drawing time with sublayers</small></h2><div id="tree"></div></section>
        </main>
        """

    static let style: String = """
        :root { color-scheme: light dark; --line: #8884; --dim: #808690; --mark: #1a7cf5; }
        body { font: 14px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 16px 24px; max-width: 1500px; }
        h1 { font-size: 22px; margin: 0 0 8px; overflow-wrap: anywhere; }
        h2 { font-size: 15px; margin: 14px 0 6px; }
        h3 { font-size: 14px; margin: 0; }
        p { margin: 3px 0; }
        small, dt, .dim, #caption { color: var(--dim); font-weight: normal; }
        #summary { display: flex; flex-wrap: wrap; gap: 0 48px; }
        dl { display: grid; grid-template-columns: auto 1fr; gap: 0 14px; margin: 0; }
        dd { margin: 0; overflow-wrap: anywhere; }
        #chart { width: 100%; height: 140px; display: block; cursor: pointer; }
        #legend span { margin-right: 14px; white-space: nowrap; }
        #legend i { display: inline-block; width: 10px; height: 10px; margin-right: 4px; }
        main { display: grid; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); gap: 0 24px; }
        main section { min-width: 0; }
        button { font: inherit; color: inherit; background: none; border: 0; padding: 0; cursor: pointer; text-align: left; }
        .choices { margin: 6px 0; }
        .choices button { border: 1px solid var(--line); border-radius: 5px; padding: 1px 7px; margin: 0 4px 4px 0; }
        .choices button[aria-pressed=true] { background: var(--mark); color: white; }
        #picture { position: relative; width: fit-content; background: repeating-conic-gradient(#8883 0 25%, #0000 0 50%) 0 0/16px 16px; }
        #frame { display: block; max-width: 100%; max-height: 75vh; }
        #tint, #outlines { position: absolute; inset: 0; width: 100%; height: 100%; }
        #outlines div { position: absolute; box-sizing: border-box; border: 2px solid var(--mark); outline: 1px solid white; }
        #findings, #tree { max-height: 85vh; overflow: auto; }
        article { border: 1px solid var(--line); border-radius: 8px; padding: 8px 10px; margin-bottom: 8px; }
        .culprit { display: block; width: 100%; overflow-wrap: anywhere; }
        .culprit b { color: var(--mark); font-weight: 500; }
        .row { display: flex; gap: 6px; white-space: nowrap; }
        .row .name { overflow: hidden; text-overflow: ellipsis; }
        .row .cost { margin-left: auto; font-variant-numeric: tabular-nums; color: var(--dim); }
        .badge { background: #f5a62355; border-radius: 8px; padding: 0 7px; }
        .selected { background: #1a7cf52a; }
        """
}
