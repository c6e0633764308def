package playfield.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.util.Statistics;
import playfield.benchmarks.jmh.Debugging;
import playfield.benchmarks.jmh.Emulation;
import playfield.benchmarks.jmh.SteppingBack;

/** The emulator, alone and under the debugger. */
record MachineRows(Rig rig) {
    private static final double MILLIS_A_PAL_FRAME = 20.056;
    private static final String GAME = "examples/cavern";

    void emulation(String peer, List<Path> programs) throws IOException, InterruptedException, RunnerException {
        double product = 1;
        double worst = Double.MAX_VALUE;
        for (Path program : programs) {
            double millis =
                    rig.jmh(Emulation.class, "frames", "program", program).getMin();
            double ours = Emulation.FRAMES * 1_000 / millis;
            double theirs = framesASecond(peer, program);
            product *= ours / theirs;
            worst = Math.min(worst, ours / theirs);
            rig.report(new Figure(
                    "Emulating `" + program.getFileName() + "`",
                    Figure.format("%,.0f frames/s; the peer %,.0f", ours, theirs),
                    Figure.times(ours / theirs),
                    "0.7x or more"));
        }
        rig.report(new Figure(
                "**Emulation**, geometric mean of " + programs.size(),
                "the worst is " + Figure.times(worst),
                Figure.times(Math.pow(product, 1.0 / programs.size())),
                "2x or more"));
    }

    private static double framesASecond(String peer, Path program) throws IOException, InterruptedException {
        List<String> command =
                Rig.command(peer, List.of(program, "--warm", Emulation.FIRST_FRAME, "--frames", Emulation.FRAMES));
        double best = 0;
        for (int round = 0; round < Emulation.ROUNDS; round++) {
            String output = Rig.run(new ProcessBuilder(command)).output();
            best = Math.max(best, Double.parseDouble(output.replaceFirst("(?s).*?([\\d.]+) frames/s.*", "$1")));
        }
        return best;
    }

    void debugger() throws RunnerException {
        for (String project : List.of(GAME, "benchmarks/busy")) {
            double millis = timesOf(Debugging.class, "frames", project).getPercentile(50) / Debugging.FRAMES;
            rig.report(new Figure(
                    "`" + project + "` with history, checks and profile",
                    Figure.format("%,.0f µs a frame", millis * 1_000),
                    Figure.times(MILLIS_A_PAL_FRAME / millis) + " real time",
                    "20x or more"));
        }
        Statistics steps = timesOf(SteppingBack.class, "step", GAME);
        rig.report(new Figure(
                "The worst of " + steps.getN() + " steps back",
                "the median is " + Figure.millis(steps.getPercentile(50)),
                Figure.millis(steps.getMax()),
                "50 ms"));
    }

    private Statistics timesOf(Class<?> type, String method, String project) throws RunnerException {
        return rig.jmh(type, method, "project", rig.checkout().resolve(project));
    }
}
