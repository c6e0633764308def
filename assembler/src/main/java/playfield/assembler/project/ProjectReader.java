package playfield.assembler.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.generate.Call;
import playfield.assembler.generate.Generators;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Target;
import playfield.assembler.parse.Abandoned;
import playfield.assembler.parse.Cursor;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.Library;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Reads a Project, following its includes. */
public final class ProjectReader {
    static final int MAX_NESTING = 64;
    private static final String MAIN = "main.ngp";
    private static final String DEFAULT_MACHINE = "atari/130xe.ngp";
    public static final List<String> WORDS = List.of(
            "target",
            "modules",
            "include",
            "container",
            "constants",
            "diagnostics",
            "resident",
            "group",
            "phase",
            "entry",
            "storage",
            "panes",
            "transform",
            "optimize",
            "output",
            "pixie");

    private final Findings findings;
    private final Loader loader;
    private final TargetReader target = new TargetReader();
    private final Settings settings = new Settings();
    private final OutputReader outputs = new OutputReader();
    private final Residency residency;
    private final Map<String, ModuleSource> modules = new LinkedHashMap<>();
    private final Map<SourceId, SourceFile> files = new LinkedHashMap<>();
    private final List<SourceId> open = new ArrayList<>();
    private @Nullable Pixie pixie;

    private ProjectReader(Loader loader, Findings findings) {
        this.findings = findings;
        this.loader = loader;
        this.residency = new Residency(findings);
    }

    /**
     * Reads a {@code .ngp}, a folder that holds {@code main.ngp}, or a lone {@code .asm}.
     *
     * @param cpu a processor in place of the Project's, or null
     * @param defines constants that add to the Project's or replace them
     */
    public static Project read(
            Path path,
            SourceFiles files,
            @Nullable Cpu cpu,
            Map<String, Long> defines,
            Generators generators,
            Findings findings) {
        Path first = files.isFolder(path) ? path.resolve(MAIN) : path;
        Path absolute = first.toAbsolutePath().normalize();
        Path folder = Objects.requireNonNullElse(absolute.getParent(), absolute);
        var reader = new ProjectReader(new Loader(files, folder, generators, findings), findings);
        Loaded loaded = reader.start(first);
        String stem = loaded == null || loaded.name().equals(MAIN)
                ? Objects.toString(folder.getFileName(), "main")
                : loaded.stem();
        return reader.finish(stem, loaded == null ? null : reader.files.get(loaded.id()), cpu, defines);
    }

    private @Nullable Loaded start(Path path) {
        Loaded loaded = loader.first(path);
        String name = path.toString().toLowerCase(Locale.ROOT);
        if (loaded != null && name.endsWith(".ngp")) {
            document(loaded);
        } else if (loaded != null && name.endsWith(".asm")) {
            document(requireNonNull(loader.inLibrary(DEFAULT_MACHINE, null)));
            // With no Project to list them in, the Atari's names come unasked. The file's own names go first.
            Loaded hardware = requireNonNull(loader.inLibrary(Library.HARDWARE, null));
            modules.put(hardware.stem(), new ModuleSource(hardware.stem(), hardware, null, PhaseSet.NONE));
            String module = modules.containsKey(loaded.stem()) ? "main" : loaded.stem();
            modules.put(module, new ModuleSource(module, loaded, null, PhaseSet.NONE));
        } else if (loaded != null) {
            findings.report(
                    Code.NOT_A_PROJECT, null, "`" + path + "` is neither a Project (`.ngp`) nor a Module (`.asm`)");
        }
        return loaded;
    }

    private Project finish(String name, @Nullable SourceFile main, @Nullable Cpu cpu, Map<String, Long> defines) {
        if (modules.isEmpty() && findings.count() == 0) {
            findings.report(Code.NO_MODULES, null, "the Project lists no source; add `modules { \"main.asm\" }`");
        }
        Target finished = target.finish(cpu, findings);
        if (pixie != null && !finished.cpu().name().equals(Rca1802.NAME)) {
            findings.report(Code.BAD_PIXIE, pixie.span(), "`pixie` needs `cpu \"1802\"`");
        }
        Residency.Outcome outcome = residency.finish(modules, finished.banking());
        List<ModuleSource> all = new ArrayList<>(outcome.modules());
        all.addAll(RunTime.modules(finished, outcome.phasing(), loader, findings));
        Span cpuSite = target.cpuSite();
        var sites = new Project.Sites(
                cpuSite != null && cpuSite.file().id() instanceof SourceId.OnDisk ? cpuSite : null,
                main == null
                        ? null
                        : main.span(main.text().length(), main.text().length()));
        return new Project(
                name,
                finished,
                List.copyOf(all),
                outcome.phasing(),
                settings.names(finished, defines, findings),
                settings.treatments(),
                List.copyOf(files.values()),
                sites,
                outputs.finish(finished.regions(), target.devices, findings),
                pixie,
                target.compression == null ? null : target.compression.resolve(residency.groups, modules));
    }

    private void document(Loaded loaded) {
        SourceFile file = loaded.toSourceFile();
        files.put(file.id(), file);
        open.add(file.id());
        var document = new Document(file, findings);
        while (!document.cursor.atEnd()) {
            Token first = document.cursor.peek();
            try {
                topLevel(document);
            } catch (Abandoned reported) {
                document.recover(first);
            }
        }
        open.remove(open.size() - 1);
    }

    private void topLevel(Document document) {
        Span word = document.cursor.plainName(
                Code.STRAY_PROJECT_TOKEN,
                "a Project is made of blocks such as `modules { ... }`, and none starts here");
        switch (word.text()) {
            case "target" -> target.block(document, word);
            case "container" -> target.container(document);
            case "modules" -> modules(document, word);
            case "include" -> include(document);
            case "constants" -> settings.constants(document, word);
            case "diagnostics" -> settings.diagnostics(document, word);
            case "output" -> outputs.block(document, word);
            case "pixie" ->
                pixie = Pixie.read(
                        document, document.once(pixie == null ? null : pixie.span(), word, Code.BAD_PIXIE, "`pixie`"));
            case "optimize" -> settings.optimize(document);
            case "resident" -> residency.resident(document, word);
            case "group" -> residency.groups.read(document, word);
            case "phase" -> residency.phase(document, word);
            case "entry" -> residency.entry(document);
            case "storage" -> target.banking.storage(document, word);
            case "panes" -> target.banking.panes(document, word);
            case "transform" -> residency.transform(document, word);
            case "load", "choose", "frames", "cartridge" ->
                throw document.cursor.unsupported(word, "`" + word.text() + "`");
            default ->
                throw document.unknownWord(
                        Code.UNKNOWN_PROJECT_WORD, word, "a word that starts a part of a Project", WORDS);
        }
    }

    private void include(Document document) {
        Span span = document.cursor.span(document.cursor.peek());
        Loaded loaded = loader.named(
                document.string(Code.MISSING_STRING, "`include` is followed by a path in double quotes"), span);
        if (loaded == null) {
            return;
        }
        if (open.contains(loaded.id())) {
            findings.report(Code.INCLUDE_CYCLE, span, "`" + loaded.name() + "` ends up including itself");
        } else if (open.size() > MAX_NESTING) {
            findings.report(Code.BEYOND_LIMIT, span, "includes nest at most " + MAX_NESTING + " deep");
        } else if (loaded.name().toLowerCase(Locale.ROOT).endsWith(".asm")) {
            findings.report(
                    Code.NOT_A_PROJECT, span, "`include` takes a Project file; list source under `modules { ... }`");
        } else if (!files.containsKey(loaded.id())) {
            document(loaded);
        }
    }

    private void modules(Document document, Span word) {
        Cursor cursor = document.cursor;
        List<String> group =
                cursor.at(TokenKind.NAME) ? residency.groups.declaredIn(cursor.span(cursor.next())) : new ArrayList<>();
        document.openBlock(word);
        while (document.inBlock(word)) {
            Token first = cursor.peek();
            try {
                module(document, group);
            } catch (Abandoned reported) {
                document.recover(first);
            }
        }
    }

    private void module(Document document, List<String> group) {
        Cursor cursor = document.cursor;
        Span span = cursor.span(cursor.peek());
        if (cursor.accept(TokenKind.COMMA)) {
            cursor.report(Code.BAD_MODULE_ENTRY, span, "`modules` has no commas")
                    .fix("Remove the comma", span, " ");
            return;
        }
        if (cursor.at(TokenKind.NAME) && cursor.peek(1).kind() == TokenKind.OPEN) {
            Call call = new CallReader(document).read();
            add(call.module(), loader.generated(call), span, group);
            return;
        }
        String path = document.string(Code.BAD_MODULE_ENTRY, "`modules` lists paths in double quotes");
        Span alias = document.alias();
        if (path.endsWith(".ngc")) {
            throw cursor.fail(Code.UNSUPPORTED, span, "the C dialect is not supported");
        }
        Loaded loaded = loader.named(path, span);
        if (loaded != null) {
            add(alias == null ? loaded.stem() : alias.text(), loaded, span, group);
        }
    }

    private void add(String name, Loaded loaded, Span span, List<String> group) {
        ModuleSource earlier = modules.putIfAbsent(name, new ModuleSource(name, loaded, span, PhaseSet.NONE));
        group.add(name);
        if (earlier != null) {
            findings.report(
                            Code.MODULE_NAME_REPEATED,
                            span,
                            "two Modules are called `" + name + "`; rename one with `as NAME` after its path")
                    .note("the other is here", earlier.span());
        }
    }
}
