package playfield.ui.frame;

/** A part of the IDE. It adds its panes, commands and the like to the workbench, once, before the window shows. */
public interface Feature {
    void install(Workbench workbench);
}
