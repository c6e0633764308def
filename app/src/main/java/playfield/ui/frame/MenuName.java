package playfield.ui.frame;

/** The menus of the menu bar, in order. */
public enum MenuName {
    FILE("File"),
    EDIT("Edit"),
    VIEW("View"),
    GO("Go"),
    BUILD("Build"),
    RUN("Run"),
    DEBUG("Debug"),
    MACHINE("Machine"),
    HELP("Help");

    private final String title;

    MenuName(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
