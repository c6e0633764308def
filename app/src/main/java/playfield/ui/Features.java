package playfield.ui;

import java.util.List;
import playfield.ui.assist.Completing;
import playfield.ui.assist.Fixing;
import playfield.ui.editing.EditCommands;
import playfield.ui.editing.Places;
import playfield.ui.files.Encodings;
import playfield.ui.files.Export;
import playfield.ui.files.FileCommands;
import playfield.ui.files.OutsideChanges;
import playfield.ui.files.Recovery;
import playfield.ui.frame.Feature;
import playfield.ui.help.Help;
import playfield.ui.language.Fading;
import playfield.ui.language.Occurrences;
import playfield.ui.language.SelectionCost;
import playfield.ui.navigation.Navigation;
import playfield.ui.navigation.OutlinePane;
import playfield.ui.palette.Palette;
import playfield.ui.preferences.SettingsPage;
import playfield.ui.problems.Problems;
import playfield.ui.search.Search;
import playfield.ui.session.Faults;
import playfield.ui.session.Session;
import playfield.ui.session.WindowState;
import playfield.ui.source.Colouring;
import playfield.ui.source.CostGutter;
import playfield.ui.source.FindingMarks;
import playfield.ui.source.GeneratedTabs;
import playfield.ui.tree.ProjectPane;
import playfield.ui.unfolding.Unfolding;
import playfield.ui.welcome.Welcome;

/** Everything that the window offers. Panes stand in their docks, and commands in their menu groups, in this order. */
final class Features {
    static final List<Feature> ALL = List.of(
            Faults::install,
            WindowState::install,
            Session::install,
            FileCommands::install,
            Welcome::install,
            ProjectPane::install,
            Encodings::install,
            OutsideChanges::install,
            Export::install,
            Palette::install,
            SettingsPage::install,
            Unfolding::install,
            EditCommands::install,
            Places::install,
            Colouring::install,
            FindingMarks::install,
            CostGutter::install,
            GeneratedTabs::install,
            Fading::install,
            Occurrences::install,
            SelectionCost::install,
            Completing::install,
            Fixing::install,
            OutlinePane::install,
            Problems::install,
            Running::install,
            Search::install,
            Navigation::install,
            Help::install,
            Recovery::install);

    private Features() {}
}
