package playfield.assembler.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.result.Bytes;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.assembler.work.Job;
import playfield.assembler.work.Work;

/** Runs the generators of one build. */
public final class Generators {
    public static final List<String> NAMES = List.of("binary", "image", "script");

    private final Scripts scripts;
    private final SourceFiles files;
    private final Work work;
    private final Findings findings;
    private final Set<Path> assets = new LinkedHashSet<>();

    private record Key(String generator, Bytes file, Map<String, Object> options) {}

    public Generators(Scripts scripts, SourceFiles files, Work work, Findings findings) {
        this.scripts = scripts;
        this.files = files;
        this.work = work;
        this.findings = findings;
    }

    /** The files that generators have read, or have looked for. */
    public List<Path> assets() {
        return List.copyOf(assets);
    }

    /**
     * The text of a call's Module, which is empty once a fault has been reported.
     *
     * @param project the project's folder, which a script cannot see out of
     */
    public String text(Call call, Path project) {
        Path folder = call.generator().file().id() instanceof SourceId.OnDisk holder
                ? requireNonNull(holder.path().getParent())
                : project;
        try {
            Path file = folder.resolve(call.file()).normalize();
            assets.add(file);
            Outcome outcome =
                    switch (call.generator().text()) {
                        case "binary" -> fromFile(call, file, Map.of(), Generators::binary);
                        case "image" -> fromFile(call, file, Graphics.OPTIONS, Graphics::write);
                        default -> script(call, new Script(project, folder, file, call.values()));
                    };
            for (Outcome.Remark remark : outcome.remarks()) {
                report(call, remark, project);
            }
            return call.heading() + outcome.text();
        } catch (IOException | InvalidPathException e) {
            findings.report(
                    Code.UNREADABLE_FILE,
                    call.fileSpan(),
                    "cannot read `" + call.file() + "`: " + SourceFiles.cause(e));
            return "";
        }
    }

    /** Writes the one Section that a file gives. */
    private interface Writer {
        void write(Bytes file, String name, Map<String, Object> options, ModuleText text);
    }

    private static void binary(Bytes file, String name, Map<String, Object> options, ModuleText text) {
        text.section(name, options);
        text.bytes(file.toArray());
        text.endSection();
    }

    private Outcome fromFile(Call call, Path file, Map<String, Option> own, Writer writer) throws IOException {
        Bytes contents = Bytes.copyOf(files.readBytes(file));
        if (!takesArguments(call, Option.ofOneSection(own))) {
            return new Outcome("", List.of());
        }
        Map<String, Object> options = call.values();
        options.putIfAbsent("section", call.module());
        var key = new Key(call.generator().text(), contents, options);
        return work.now(new Job<>(key, Outcome.class, 4 * contents.size(), cancelled -> write(key, writer)));
    }

    private static Outcome write(Key key, Writer writer) {
        String name = String.valueOf(key.options.get("section"));
        if (!Option.NAME.accepts(name)) {
            return Outcome.refused(
                    Code.BAD_GENERATED, "`" + name + "` cannot be a Label; add `as NAME` after the call");
        }
        try {
            var text = new ModuleText((String) key.options.get("namespace"));
            writer.write(key.file, name, key.options, text);
            return new Outcome(text.finish(), List.of());
        } catch (Refusal refusal) {
            return Outcome.refused(refusal.code, refusal.reason());
        }
    }

    private boolean takesArguments(Call call, Map<String, Option> options) {
        boolean takesAll = true;
        for (Call.Argument argument : call.arguments()) {
            String name = argument.name().text();
            Option option = options.get(name);
            if (option == null) {
                Spelling.report(
                        findings,
                        Code.UNKNOWN_GENERATOR_ARGUMENT,
                        argument.name(),
                        "`" + call.generator().text() + "` takes no `" + name + "`",
                        List.copyOf(options.keySet()));
                takesAll = false;
            } else if (!option.accepts(argument.value())) {
                findings.report(Code.BAD_GENERATOR_ARGUMENT, argument.name(), "`" + name + "` takes " + option.wanted);
                takesAll = false;
            }
        }
        return takesAll;
    }

    private Outcome script(Call call, Script script) throws IOException {
        script.read(script.file(), files);
        return scripts.outcome(script, files, work, assets)
                .orElseGet(() -> Outcome.refused(Code.STILL_WORKING, "`" + call.file() + "` is still running"));
    }

    private void report(Call call, Outcome.Remark remark, Path project) {
        Findings.Draft draft =
                findings.report(remark.code(), call.generator(), call.module() + ": " + remark.message());
        if (remark.script().isEmpty()) {
            return;
        }
        Path script = Path.of(remark.script());
        try {
            var file = new SourceFile(
                    new SourceId.OnDisk(script),
                    project.relativize(script).toString().replace('\\', '/'),
                    files.read(script));
            int line = Math.min(remark.line(), file.lineCount());
            int start = Math.min(file.lineStart(line) + remark.column() - 1, file.lineEnd(line));
            draft.note("the script was here", file.span(start, file.lineEnd(line)));
        } catch (IOException gone) {
            // The script was removed after it ran, and the next build says so.
        }
    }
}
