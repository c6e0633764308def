package playfield.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/** Builds one-Module programs from text, and runs them under a debugger. */
public final class Programs {
    public static final Path EXAMPLES = Path.of(System.getProperty("playfield.root"), "examples");

    private static final Path PROJECT = Path.of("unsaved", "main.ngp");
    private static final Path MODULE = Path.of("unsaved", "test.asm");
    private static final int MOST_FRAMES = 5_000;
    private static final String BARE = """
            target {
              region $0080 .. $00FF ram
              region $2000 .. $BFFF ram
            }
            modules { "test.asm" }
            container raw
            """;

    private Programs() {}

    /** For the bare machine, with code from $2000 and variables from $80. */
    public static Build bare(String source) {
        return succeeded(tryBare(source));
    }

    /** The same, for another CPU. */
    public static Build bare(String source, Cpu cpu) {
        return succeeded(new Assembler().build(request(BARE, source).withCpu(cpu)));
    }

    /** The same, for a program that may fail to build. */
    public static Build tryBare(String source) {
        return build(BARE, source);
    }

    /** For a 130XE, with the hardware's names. */
    public static Build atari(String source) {
        return succeeded(build("""
                include "atari/130xe.ngp"
                modules { "test.asm" "atari/hardware.asm" }
                container xex
                """, source));
    }

    private static Build build(String project, String source) {
        return new Assembler().build(request(project, source));
    }

    private static BuildRequest request(String project, String source) {
        SourceFiles files = SourceFiles.disk().overlaidWith(Map.of(PROJECT, project, MODULE, source));
        return BuildRequest.of(PROJECT).withFiles(files);
    }

    /** A Project of several Modules, each given by its file's name. */
    public static Build project(String project, Map<String, String> modules) {
        Map<Path, String> texts = new HashMap<>(Map.of(PROJECT, project));
        modules.forEach((name, text) -> texts.put(PROJECT.resolveSibling(name), text));
        return succeeded(new Assembler()
                .build(BuildRequest.of(PROJECT).withFiles(SourceFiles.disk().overlaidWith(texts))));
    }

    public static Build example(String name) {
        return succeeded(new Assembler().build(BuildRequest.of(EXAMPLES.resolve(name))));
    }

    private static Build succeeded(Build build) {
        assertThat(build.succeeded())
                .as(() -> FindingRenderer.render(build.findings()))
                .isTrue();
        return build;
    }

    /** Paused before the program's first instruction. */
    public static Debugger debug(Build build) {
        try {
            Debugger debugger =
                    Launch.of(new Program.Assembled(build), Hardware.DEFAULT).debug();
            debugger.pause();
            return debugger;
        } catch (LaunchException e) {
            throw new AssertionError(e);
        }
    }

    /** The first line of the Module that holds some text. */
    public static SourceLine lineOf(String source, String text) {
        return lineOf("test.asm", source, text);
    }

    public static SourceLine lineOf(String module, String source, String text) {
        assertThat(source).contains(text);
        int line =
                (int) (source.substring(0, source.indexOf(text)) + " ").lines().count();
        return new SourceLine(new SourceId.OnDisk(MODULE.resolveSibling(module)), line);
    }

    public static Halt go(Debugger debugger, Motion motion) {
        debugger.begin(motion);
        return finish(debugger);
    }

    /** Carries on with what was begun until it halts. */
    public static Halt finish(Debugger debugger) {
        for (int frame = 0; frame < MOST_FRAMES; frame++) {
            var halt = debugger.advance(debugger.machine().cycles() + 40_000);
            if (halt.isPresent()) {
                return halt.get();
            }
        }
        throw new AssertionError("the program does not halt");
    }

    /** Runs for some frames, in which nothing may halt. */
    public static void runFrames(Debugger debugger, int frames) {
        debugger.begin(Motion.RUN);
        for (int frame = 0; frame < frames; frame++) {
            assertThat(debugger.advance(Long.MAX_VALUE)).isEmpty();
        }
        debugger.pause();
    }

    /** The text of the line that a halt shows, or of its instruction when those are shown one by one. */
    public static String shown(Halt halt) {
        var position = halt.position().orElseThrow();
        return position.instruction()
                .map(instruction -> instruction.text())
                .orElseGet(() -> position.span().text());
    }
}
