package playfield.ui.map;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import playfield.ui.frame.CaretLink;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.widgets.Latest;
import playfield.ui.widgets.Splitter;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Activity;
import playfield.workspace.map.MemoryMap;

/** Puts the map in the bottom dock, and joins it to the builds, the editors and the machine. */
public final class MapPane {
    private static final int NOTES_WIDTH = 290;

    /** The ways to look at the map. */
    enum Face {
        PICTURE("Picture"),
        ZERO_PAGE("Zero page"),
        TABLE("Table"),
        /** Offered only for a program with Phases, Banks or storage. */
        PHASES("Phases");

        private final String title;

        Face(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }

    private final Workbench bench;
    private final MapModel model = new MapModel(Latest::new);
    private final DockedPane pane;
    private final Picking picking;
    private final ObjectProperty<Face> face;
    private final BooleanProperty live;

    private MapPane(Workbench bench, Runner runner) {
        this.bench = bench;
        face = Stored.choice(bench.settings(), "map.view", Face.PICTURE);
        live = Stored.flag(bench.settings(), "map.live", false);
        pane = bench.addPane("Memory map", Dock.BOTTOM, this::content);
        var link = new CaretLink(
                bench.editors(), model.map().map(map -> map.map(MemoryMap::build)), pane.showing(), model::caretAt);
        ObservableValue<Boolean> watching = live.and(pane.showing()).and(face.isNotEqualTo(Face.TABLE));
        ObservableValue<Optional<Activity>> recent = runner.watch(watching, Activity::recent);
        picking = new Picking(model, link, watching.flatMap(on -> recent.map(it -> it.filter(activity -> on))));
    }

    public static void install(Workbench bench, Runner runner) {
        bench.addStylesheet("map.css");
        new MapPane(bench, runner).connect();
    }

    private void connect() {
        bench.projects()
                .settledBuild()
                .subscribe(build -> model.follow(build, pane.showing().get()));
        pane.showing()
                .subscribe(
                        showing -> model.follow(bench.projects().settledBuild().getValue(), showing));
        model.map().subscribe(map -> {
            if (face.get() == Face.PHASES
                    && map.filter(it -> it.build().succeeded() && !it.hasOverlays())
                            .isPresent()) {
                face.set(Face.PICTURE);
            }
        });
        pane.putFirst();
        pane.command().icon(MaterialDesignM.MEMORY);
        bench.commands()
                .add("Show Line in Memory Map", () -> {
                    pane.focus();
                    picking.link().caretMoved();
                })
                .key("Shortcut+M")
                .editorMenu(25)
                .enabledWhen(bench.editors().hasActive());
        bench.commands()
                .add("Memory Activity Overlay", () -> {
                    live.set(!live.get());
                    pane.show();
                })
                .menu(MenuName.VIEW, 21)
                .checkedWhen(live);
    }

    private Node content() {
        var bar = new MapBar(picking, face, live);
        var faces = new StackPane(
                shownAs(Face.PICTURE, new StripView(picking).node()),
                shownAs(Face.ZERO_PAGE, new GridView(picking).node()),
                shownAs(Face.PHASES, new PhasesView(picking).node()),
                shownAs(Face.TABLE, new MapTable(picking, bar.query()).node()));
        faces.setMinSize(0, 0);
        var body = new Splitter(
                faces,
                new NotesView(model.notes(), picking.link()).node(),
                Side.RIGHT,
                Stored.number(bench.settings(), "map.notes.width", NOTES_WIDTH));
        // The body comes first, so that focusing the pane lands on the map and not on the bar.
        BorderPane content = Widgets.styled(new BorderPane(body), "memory-map");
        content.setTop(bar.node());
        content.setMinWidth(0);
        return content;
    }

    private Node shownAs(Face wanted, Node view) {
        return Widgets.shownWhen(view, face.isEqualTo(wanted));
    }
}
