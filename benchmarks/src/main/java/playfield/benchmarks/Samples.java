package playfield.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.util.ListStatistics;

/** Times that are compared with one another. */
final class Samples {
    private Samples() {}

    interface Trial {
        double millis() throws IOException, InterruptedException;
    }

    /** Runs each in turn, so that a change in the host's load meets all alike. The first round only warms the disk. */
    static double[] mediansInTurn(int rounds, Trial... trials) throws IOException, InterruptedException {
        var times = new ListStatistics[trials.length];
        Arrays.setAll(times, trial -> new ListStatistics());
        for (int round = 0; round <= rounds; round++) {
            for (int trial = 0; trial < trials.length; trial++) {
                double millis = trials[trial].millis();
                if (round > 0) {
                    times[trial].addValue(millis);
                }
            }
        }
        return Arrays.stream(times).mapToDouble(time -> time.getPercentile(50)).toArray();
    }
}
