package playfield.ui.profile;

import java.util.Optional;
import playfield.ui.measured.Figures;
import playfield.workspace.map.Amounts;
import playfield.workspace.profile.Stopwatch;

/** The stopwatch's laps in words. */
final class LapText {
    private LapText() {}

    /** For the end of the line at which it stops. */
    static String brief(Optional<Stopwatch.Laps> laps) {
        return laps.map(all ->
                        "stopwatch: " + cycles(all.last().elapsed()) + (varies(all) ? " (" + range(all) + ")" : ""))
                .orElse("stopwatch stops");
    }

    static String full(Optional<Stopwatch.Laps> laps) {
        return laps.map(all -> "Last lap " + cycles(all.last().elapsed()) + parts(all.last()) + ". " + others(all))
                .orElse("No lap yet.");
    }

    private static String parts(Stopwatch.Lap lap) {
        if (lap.cpu() == lap.elapsed()) {
            return "";
        }
        return ": " + Amounts.number(lap.cpu()) + " CPU"
                + (lap.interrupts() == 0 ? "" : ", " + Amounts.number(lap.interrupts()) + " in interrupts")
                + (lap.stolen() == 0 ? "" : ", " + Amounts.number(lap.stolen()) + " stolen");
    }

    private static String others(Stopwatch.Laps laps) {
        if (laps.count() == 1) {
            return "1 lap.";
        }
        return Amounts.number(laps.count()) + " laps, "
                + (varies(laps) ? range(laps) + ", mean " + Figures.mean(laps.meanElapsed()) : "all the same") + ".";
    }

    private static boolean varies(Stopwatch.Laps laps) {
        return laps.shortest().elapsed() != laps.longest().elapsed();
    }

    private static String range(Stopwatch.Laps laps) {
        return Amounts.number(laps.shortest().elapsed()) + " to "
                + Amounts.number(laps.longest().elapsed());
    }

    private static String cycles(long count) {
        return Amounts.number(count) + " cycles";
    }
}
