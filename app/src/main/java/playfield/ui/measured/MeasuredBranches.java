package playfield.ui.measured;

import java.util.Optional;
import java.util.function.ToLongBiFunction;
import javafx.beans.value.ObservableValue;
import playfield.assembler.result.Emitted;
import playfield.ui.branches.BranchesPane;
import playfield.ui.run.Runner;
import playfield.ui.widgets.Column;
import playfield.workspace.map.Branch;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Profile;
import playfield.workspace.profile.Scope;

/** The Branches table's measured columns. They are means for a frame, or totals where there are no frames. */
public final class MeasuredBranches {
    private final ObservableValue<Optional<Profile>> profile;

    private MeasuredBranches(ObservableValue<Optional<Profile>> profile) {
        this.profile = profile;
    }

    public static void install(BranchesPane pane, Runner runner) {
        var measured = new MeasuredBranches(
                runner.watch(pane.showing(), debugger -> Meter.in(debugger).read(Scope.WHOLE_RUN)));
        pane.addColumn(measured.runs(), measured.profile);
        pane.addColumn(measured.lost());
    }

    private Column<Branch> runs() {
        return column("Runs/frame", (all, statement) -> all.of(statement).runs());
    }

    /** The cycles that a short branch in one page would have saved. */
    private Column<Branch> lost() {
        return column("Lost/frame", Profile::extraCycles)
                .styled(branch -> count(branch, Profile::extraCycles).orElse(0L) > 0 ? "costly" : "faint");
    }

    private Column<Branch> column(String title, ToLongBiFunction<Profile, Emitted> figure) {
        return Column.figures(
                title,
                84,
                branch -> count(branch, figure).map(this::byFrame).orElse(""),
                branch -> count(branch, figure).orElse(-1L));
    }

    private String byFrame(long count) {
        Profile all = profile.getValue().orElseThrow();
        return Figures.mean(count / all.frames()) + (all.hasFrames() ? "" : " in all");
    }

    /** The table is of the latest build, so a branch that an edit has moved or changed has no figure. */
    private Optional<Long> count(Branch branch, ToLongBiFunction<Profile, Emitted> figure) {
        Emitted listed = branch.statement();
        return profile.getValue()
                .flatMap(all -> all.source()
                        .codeAt(listed.address())
                        .filter(running -> running.location().equals(listed.location())
                                && running.bytes().equals(listed.bytes()))
                        .map(running -> figure.applyAsLong(all, running)));
    }
}
