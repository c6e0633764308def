package playfield.ui.beam;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import playfield.workspace.beam.CycleNote;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Shares;
import playfield.workspace.beam.Use;
import playfield.workspace.map.Amounts;

/** What the Beam pane shows, how closely, and which cycle the user points at. */
final class BeamModel {
    static final double ZOOM_STEP = 1.5;

    private static final double USUAL_LINE_HEIGHT = 3;
    /** Near the top of most programs' pictures. */
    private static final double USUAL_LINE = 48;

    private static final double LEGIBLE_LINE = 13.5;
    private static final double TALLEST_LINE = 27;

    /** How tall a scan line is, and the cycle and line in the middle of the view. */
    record Zoom(double lineHeight, double cycle, double line) {}

    final ObservableValue<Optional<Shares>> shares;
    final ObjectProperty<Zoom> zoom = new SimpleObjectProperty<>(new Zoom(USUAL_LINE_HEIGHT, 0, USUAL_LINE));
    final ObjectProperty<OptionalInt> pointed = new SimpleObjectProperty<>(OptionalInt.empty());
    /** The name of the share that alone is shown in full colour. */
    final ObjectProperty<Optional<String>> singled = new SimpleObjectProperty<>(Optional.empty());
    /** The addresses of the code on the caret's line. */
    final ObjectProperty<BitSet> caretCode = new SimpleObjectProperty<>(new BitSet());

    final BooleanProperty showsPicture = new SimpleBooleanProperty(true);

    private final LongConsumer goToCycle;
    private double width = 1;
    private double height = 1;

    BeamModel(ObservableValue<Optional<Shares>> shares, LongConsumer goToCycle) {
        this.shares = shares;
        this.goToCycle = goToCycle;
        shares.subscribe(now -> {
            frame().filter(frame -> pointed.get().orElse(0) >= frame.size())
                    .ifPresent(frame -> pointed.set(OptionalInt.empty()));
            frame().filter(frame -> frame.present() < frame.size()).ifPresent(frame -> bringIntoView(frame.present()));
        });
    }

    Optional<Frame> frame() {
        return shares.getValue().map(Shares::frame);
    }

    void resize(double newWidth, double newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
    }

    Grid grid() {
        Zoom now = zoom.get();
        return Grid.of(frame().map(Frame::lines).orElse(1), width, height, now.lineHeight, now.cycle, now.line);
    }

    /** Zooms about the cycle that is pointed at, or else the beam, or else the middle. */
    void magnify(double times) {
        Grid before = grid();
        int focus = pointed.get().orElse(frame().map(Frame::present).orElse(0));
        boolean shown = focus < Raster.position(before.lines(), 0) && before.shows(focus);
        magnify(
                times,
                shown ? before.x(Raster.cycle(focus) + 0.5) : width / 2,
                shown ? before.y(Raster.line(focus) + 0.5) : height / 2);
    }

    /** Zooms, and leaves what is at a point of the view where it is. */
    void magnify(double times, double x, double y) {
        Grid before = grid();
        double lineHeight = Math.min(TALLEST_LINE, before.lineHeight() * times);
        Grid after = Grid.of(before.lines(), width, height, lineHeight, 0, 0);
        zoom.set(new Zoom(
                lineHeight,
                before.cycleAt(x) + (width / 2 - x) / after.cycleWidth(),
                before.lineAt(y) + (height / 2 - y) / after.lineHeight()));
    }

    void showWholeFrame() {
        zoom.set(new Zoom(0, 0, 0));
    }

    void scroll(double across, double down) {
        centreOn(grid().cycleAt(width / 2 + across), grid().lineAt(height / 2 + down));
    }

    void centreOn(double cycle, double line) {
        zoom.set(new Zoom(zoom.get().lineHeight, cycle, line));
    }

    /** Points at the cycle so many after the one pointed at, or after the beam. */
    void move(int cycles) {
        frame().ifPresent(frame -> point(Math.floorMod(pointed.get().orElse(frame.present()) + cycles, frame.size())));
    }

    /** Points at the next register write, or the one before, going round at the frame's end. */
    void moveToWrite(boolean next) {
        frame().filter(frame -> !frame.registerWrites().isEmpty()).ifPresent(frame -> {
            int from = pointed.get().orElse(frame.present());
            List<Integer> writes = frame.registerWrites();
            int before = (int)
                    writes.stream().filter(at -> next ? at <= from : at < from).count();
            point(writes.get(Math.floorMod(next ? before : before - 1, writes.size())));
        });
    }

    /** Points at the next write that may tear the picture, from close enough to read it. */
    void moveToTear() {
        List<Integer> tears = frame().map(Frame::tears).orElse(List.of());
        tears.stream()
                .filter(at -> at > pointed.get().orElse(-1))
                .findFirst()
                .or(() -> tears.stream().findFirst())
                .ifPresent(position -> {
                    double lineHeight = Math.max(zoom.get().lineHeight, LEGIBLE_LINE);
                    zoom.set(new Zoom(lineHeight, Raster.cycle(position), Raster.line(position) + 0.5));
                    point(position);
                });
    }

    private void point(int position) {
        pointed.set(OptionalInt.of(position));
        bringIntoView(position);
    }

    private void bringIntoView(int position) {
        if (!grid().shows(position)) {
            centreOn(Raster.cycle(position), Raster.line(position));
        }
    }

    /** Takes the machine to the instruction of the cycle that is pointed at. */
    void goToPointed() {
        frame().ifPresent(frame -> pointed.get().stream()
                .filter(position -> frame.use(position) != Use.UNKNOWN)
                .forEach(position ->
                        goToCycle.accept(CycleNote.of(frame, position).cycle())));
    }

    boolean isCaretCode(Frame frame, int position) {
        return frame.step(position)
                .filter(step -> !step.isEntry() && caretCode.get().get(step.address()))
                .isPresent();
    }

    /** The cycle that is pointed at in words, or else the frame. */
    String detail() {
        return frame().map(frame -> {
                    if (pointed.get().isEmpty()) {
                        return Raster.CYCLES + " × " + frame.lines() + " = " + Amounts.number(frame.size()) + " cycles";
                    }
                    int position = pointed.get().getAsInt();
                    CycleNote note = CycleNote.of(frame, position);
                    return Raster.line(position) + ":" + Raster.cycle(position) + "  " + note.what()
                            + (note.who().isEmpty() ? "" : " · " + note.who());
                })
                .orElse("");
    }
}
