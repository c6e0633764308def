package playfield.ui.graphics;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.ui.frame.Dock;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.screen.Screen;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Frame;
import playfield.workspace.graphics.Sprites;

/** Three views of what a frame is made of. Only the one in front looks at the machine. */
public final class GraphicsPane {
    private final ObjectProperty<Face> face;
    private final ObservableValue<Boolean> showing;
    private final StackPane bodies = new StackPane();
    private final HBox bar = Widgets.styled(new HBox(), "pane-bar", "view-bar");

    private enum Face {
        DISPLAY_LIST("Display list"),
        FONTS("Fonts"),
        PLAYERS("Players");

        private final String title;

        Face(String title) {
            this.title = title;
        }
    }

    private GraphicsPane(Workbench bench, ObservableValue<Boolean> showing) {
        this.showing = showing;
        face = Stored.choice(bench.settings(), "graphics.face", Face.DISPLAY_LIST);
    }

    public static void install(Workbench bench, Runner runner, RunningText text, Screen screen) {
        bench.addLivePane(
                        "Graphics",
                        Dock.BOTTOM,
                        showing -> new GraphicsPane(bench, showing)
                                .content(runner, text, new TileLinks(bench, runner, text), screen))
                .command()
                .icon(MaterialDesignS.SPACE_INVADERS);
    }

    private Node content(Runner runner, RunningText text, TileLinks links, Screen screen) {
        bar.getChildren().add(Widgets.segments(List.of(Face.values()), it -> it.title, face));
        var list = new DisplayListView(runner, text, screen, inFront(Face.DISPLAY_LIST));
        add(Face.DISPLAY_LIST, list.node(), list.summary());
        var fonts = new FontsView(runner, links, inFront(Face.FONTS));
        add(Face.FONTS, fonts.node(), fonts.controls());
        var players =
                new TileSheet("Players and missiles", "No player or missile has any graphics in this frame", links);
        runner.watch(inFront(Face.PLAYERS), debugger -> Frame.current(debugger).map(Sprites::in))
                .subscribe(answer -> players.show(answer.flatMap(tiles -> tiles).orElse(List.of())));
        add(Face.PLAYERS, players.node(), players.caption());
        bodies.setMinSize(0, 0);
        BorderPane content = Widgets.styled(new BorderPane(bodies), "graphics");
        content.setTop(bar);
        return content;
    }

    private ObservableValue<Boolean> inFront(Face wanted) {
        return face.flatMap(now -> now == wanted ? showing : null).orElse(false);
    }

    private void add(Face owner, Node body, Node controls) {
        bodies.getChildren().add(Widgets.shownWhen(body, face.isEqualTo(owner)));
        bar.getChildren().add(Widgets.shownWhen(Widgets.growing(controls), face.isEqualTo(owner)));
    }
}
