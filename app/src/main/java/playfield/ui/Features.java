package playfield.ui;

import java.util.List;
import playfield.ui.files.FileCommands;
import playfield.ui.frame.Feature;
import playfield.ui.palette.Palette;
import playfield.ui.preferences.SettingsPage;
import playfield.ui.session.Faults;
import playfield.ui.session.Session;
import playfield.ui.session.WindowState;
import playfield.ui.source.Colouring;
import playfield.ui.unfolding.Unfolding;

/** Everything that the window offers. Panes stand in their docks, and commands in their menu groups, in this order. */
final class Features {
    static final List<Feature> ALL = List.of(
            Faults::install,
            WindowState::install,
            Session::install,
            FileCommands::install,
            Palette::install,
            SettingsPage::install,
            Unfolding::install,
            Colouring::install);

    private Features() {}
}
