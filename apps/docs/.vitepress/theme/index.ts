import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { defineAsyncComponent, h } from "vue";
import SiteLayout from "./site-layout.vue";
import "./site.css";
import "./reference.css";

export default {
  extends: DefaultTheme,
  Layout: SiteLayout,
  enhanceApp({ app }): void {
    // Loaded on demand, so that a page without figures fetches no code for them.
    app.component(
      "LiveFigure",
      defineAsyncComponent({
        loader: () => import("./live/live-figure.vue"),
        // Tells `hold` that the page is still to grow.
        loadingComponent: () => h("div", { class: "live-figure", "aria-busy": true }),
        delay: 0,
      }),
    );
    app.component(
      "FigureCommand",
      defineAsyncComponent(() => import("./live/figure-command.vue")),
    );
  },
} satisfies Theme;
