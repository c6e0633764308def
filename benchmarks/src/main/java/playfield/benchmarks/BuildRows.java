package playfield.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.benchmarks.Samples.Trial;
import playfield.benchmarks.jmh.Assembly;
import playfield.benchmarks.programs.Game;
import playfield.benchmarks.programs.Shape;
import playfield.benchmarks.programs.Tass;

/** The assembler. */
record BuildRows(Rig rig) {
    private static final int ROUNDS = 11;
    private static final List<Shape> GROWN =
            List.of(Shape.SOURCE, Shape.TEMPORARIES, Shape.LIVE_TEMPORARIES, Shape.JCCS, Shape.SYMBOLS);

    void rebuild(String tass) throws IOException, InterruptedException, RunnerException {
        Trial peer = peer(tass);
        double before = Samples.mediansInTurn(ROUNDS, peer)[0];
        double ours = medianOf("afterEdit", game());
        double theirs = Math.min(before, Samples.mediansInTurn(ROUNDS, peer)[0]);
        rig.report(Figure.ratio("Rebuilding 20,000 lines after an edit", ours, "64tass", theirs, "0.5x"));
    }

    void cold(String tass) throws IOException, InterruptedException {
        var ours = new ProcessBuilder(
                rig.playfield("build", game(), "-o", rig.scratch().resolve("game.xex")));
        double[] times = Samples.mediansInTurn(ROUNDS, () -> Rig.run(ours).millis(), peer(tass));
        rig.report(Figure.ratio("A cold `playfield build` of 20,000 lines", times[0], "64tass", times[1], "15x"));
    }

    void growth() throws IOException, RunnerException {
        for (Shape shape : GROWN) {
            int count = shape.usualCount();
            double small = medianOf("whole", write(shape, count));
            double large = medianOf("whole", write(shape, count * 10));
            rig.report(Figure.ratio(
                    Figure.format("Building %,d %s", count * 10, shape.things()), large, "a tenth", small, "10x"));
        }
    }

    void phases() throws IOException, RunnerException {
        Shape shape = Shape.PHASES;
        rig.report(new Figure(
                Figure.format("Building %,d %s", shape.usualCount(), shape.things()),
                "warm, nothing cached",
                Figure.millis(medianOf("whole", write(shape, shape.usualCount()))),
                "1,000 ms"));
    }

    /** A run of 64tass on the game, once it has given the same bytes as we do. */
    private Trial peer(String tass) throws IOException, InterruptedException {
        Path output = rig.scratch().resolve("game.bin");
        var command = new ProcessBuilder(Rig.command(
                tass, Tass.write(Game.of(Game.MODULES), rig.scratch().resolve("64tass"), output)));
        Rig.run(command);
        if (!Tass.isSame(Files.readAllBytes(output), new Assembler().build(BuildRequest.of(game())))) {
            throw new IOException(tass + " and Playfield give different bytes");
        }
        return () -> Rig.run(command).millis();
    }

    private Path game() throws IOException {
        return write(Shape.SOURCE, Game.MODULES);
    }

    private Path write(Shape shape, int count) throws IOException {
        return shape.with(count).writeTo(rig.scratch().resolve(shape.name() + count));
    }

    private double medianOf(String method, Path project) throws RunnerException {
        return rig.jmh(Assembly.class, method, "project", project).getPercentile(50);
    }
}
