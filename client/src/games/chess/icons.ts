// Drawn here because `@mdi/js` is one module: each icon taken from it would join the home page's first load.

export const ARROW_ICON = 'M20 4v10l-3.6-3.6L6.3 20.5l-2.8-2.8L13.6 7.6 10 4z';
export const BOARD_ICON = 'M3 3h18v18H3zm9 2v7h7V5zm-7 7v7h7v-7z';
export const GRAPH_ICON = 'M3 4h2v14h16v2H3zm4 12v-4l4-5 3 4 6-6v11z';
