package playfield.assembler;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;

/** Assembles a Project into a file as a step of a Maven build: {@code BuildStep PROJECT OUTPUT}. */
public final class BuildStep {
    private BuildStep() {}

    /** Runs inside Maven's own JVM, so it fails by throwing and never exits. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            throw new IllegalArgumentException("expected a Project and an output file");
        }
        Build build = new Assembler().build(BuildRequest.of(Path.of(arguments[0])));
        System.err.print(FindingRenderer.render(build.findings()));
        if (!build.succeeded()) {
            throw new IllegalStateException(arguments[0] + " has errors");
        }
        Path output = Path.of(arguments[1]).toAbsolutePath();
        Files.createDirectories(requireNonNull(output.getParent()));
        Files.write(output, build.outputs().get(0).bytes().toArray());
    }
}
