#include "views/views.h"

static void draw(Stage *stage) {
    stage_add_panel(stage, NULL)->notice = "This view is not built yet.";
}

const View paths_view = {"paths", "target", draw};
