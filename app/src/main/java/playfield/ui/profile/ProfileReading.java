package playfield.ui.profile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.ui.measured.Figures;
import playfield.workspace.map.Amounts;
import playfield.workspace.profile.Context;
import playfield.workspace.profile.Cost;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.ProcCost;
import playfield.workspace.profile.Profile;
import playfield.workspace.profile.Scope;

/**
 * All that the Profile pane shows, read at one time.
 *
 * @param frame the one frame that the profile is of, if it is not of the whole run
 */
record ProfileReading(Profile profile, List<Row> rows, Optional<Meter.Frame> frame, Optional<Meter.Frame> worst) {
    /** A row of the table. Its figures are means for a frame where the profile has frames. */
    record Row(ProcCost proc, double frames, long whole) {
        String figure(long count) {
            return count == 0 ? "" : Figures.mean(count / frames);
        }

        String share() {
            return Figures.percent(proc.cost().elapsed(), whole);
        }

        boolean isSameAs(Row other) {
            return proc.name().equals(other.proc.name())
                    && proc.source().equals(other.proc.source())
                    && proc.context() == other.proc.context();
        }
    }

    /** One of the parts into which the time falls. */
    record Share(String name, long cycles, String text) {}

    static ProfileReading of(Meter meter, Scope scope) {
        Profile profile = meter.read(scope);
        List<Row> rows = profile.procs().stream()
                .map(proc -> new Row(proc, profile.frames(), profile.total().elapsed()))
                .toList();
        return new ProfileReading(profile, rows, scope.frameIn(meter), meter.worstFrame());
    }

    /** What the figures are of. */
    String caption() {
        if (frame.isPresent()) {
            return "Cycles in frame " + Amounts.number(frame.get().number());
        }
        long frames = (long) profile.frames();
        return profile.hasFrames()
                ? "Cycles a frame, over " + Amounts.number(frames) + (frames == 1 ? " frame" : " frames")
                : "Cycles in all";
    }

    /** The parts that took any time. They sum to the whole. */
    List<Share> shares() {
        Cost total = profile.total();
        return Stream.concat(
                        Stream.of(Context.values())
                                .map(context -> share(
                                        context.title(), profile.total(context).busy())),
                        Stream.of(share("Waiting", total.waiting()), share("Stolen", total.stolen())))
                .filter(share -> share.cycles() > 0)
                .toList();
    }

    /** The shares in words. */
    String summary() {
        return shares().stream().map(Share::text).collect(Collectors.joining(", ", caption() + ": ", ""));
    }

    private Share share(String name, long cycles) {
        return new Share(name, cycles, name + " " + Figures.mean(cycles / profile.frames()));
    }
}
