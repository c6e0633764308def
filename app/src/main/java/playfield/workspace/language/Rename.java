package playfield.workspace.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Severity;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.Build;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.TextEdit;
import playfield.workspace.project.BuiltInSources;

/**
 * Renames a Symbol in every file. The renamed program is assembled before anything is edited, and the rename is refused
 * unless every name in it still means what it meant.
 */
public final class Rename {
    private final Source source;
    private final SymbolInfo symbol;
    private final String oldName;

    /**
     * What a rename comes to: edits by file, or the reason why there are none.
     *
     * @param spellings what an expression of the debugger must now write, for what it wrote before
     */
    public record Outcome(Map<SourceFile, List<TextEdit>> edits, Map<String, String> spellings, String refusal) {
        private static Outcome refused(String refusal) {
            return new Outcome(Map.of(), Map.of(), refusal);
        }
    }

    /** Where a name ends. Its start may be another name's too, as in {@code worker.count}. */
    private record End(SourceId file, int offset) {
        static End of(Span span) {
            return new End(span.file().id(), span.end());
        }
    }

    private Rename(Source source, SymbolInfo symbol) {
        this.source = source;
        this.symbol = symbol;
        oldName = Names.simple(symbol).replace("@", "");
    }

    public static Optional<Rename> at(Source source, int offset) {
        return source.symbolAt(offset).map(symbol -> new Rename(source, symbol));
    }

    /** The present name, without the {@code @} of a local label. */
    public String oldName() {
        return oldName;
    }

    /** Why the Symbol can have no other name at all; empty if it can. */
    public String obstacle() {
        if (symbol.definition() == null) {
            return "`" + oldName + "` is not defined in any file.";
        }
        if (oldName.isEmpty()) {
            return "An anonymous label has no name to change.";
        }
        if (Names.places(symbol)
                .anyMatch(span -> BuiltInSources.text(span.file().id()).isPresent())) {
            return "`" + oldName + "` belongs to a built-in or generated file, which cannot be changed.";
        }
        return unreadLine()
                .map(at -> at.file().name() + ":" + at.line() + " has an error and spells `" + oldName
                        + "`. Mend it first, or the rename might miss it.")
                .orElse("");
    }

    /** What is wrong with a new name on its face; empty if nothing is. */
    public static String objection(String name) {
        Line line = Line.loose(name);
        boolean plain = line.tokens().size() == 1
                && line.tokens().get(0).kind() == TokenKind.NAME
                && line.text(line.tokens().get(0)).equals(name)
                && !name.contains(".");
        return plain ? "" : "A name is letters, digits and _, and does not start with a digit.";
    }

    /** This assembles the program, so it takes as long as a first build. */
    public Outcome to(String name) {
        String refusal = obstacle().isEmpty() ? objection(name) : obstacle();
        if (!refusal.isEmpty()) {
            return Outcome.refused(refusal);
        }
        Map<SourceFile, List<TextEdit>> edits = new LinkedHashMap<>();
        Names.places(symbol)
                .filter(span -> span.text().endsWith(oldName))
                .distinct()
                .sorted(Comparator.comparingInt(Span::end))
                .forEach(span -> edits.computeIfAbsent(span.file(), file -> new ArrayList<>())
                        .add(new TextEdit(span.end() - oldName.length(), span.end(), name)));
        Build renamed = buildWith(edits);
        return newFinding(renamed, Severity.ERROR)
                .or(() -> changedMeaning(renamed, edits, name.length() - oldName.length()))
                .or(() -> newFinding(renamed, Severity.WARNING))
                .or(() -> changedProgram(renamed))
                .map(Outcome::refused)
                .orElseGet(() -> new Outcome(edits, spellings(name, renamed.symbols()), ""));
    }

    /** The names inside a Proc or a Namespace change with it. */
    private Map<String, String> spellings(String name, Symbols after) {
        Symbols before = source.build().symbols();
        String path = symbol.name();
        String newPath = path.substring(0, path.length() - oldName.length()) + name;
        Map<String, String> spellings = new HashMap<>();
        for (SymbolInfo other : before.all()) {
            if ((other.name() + ".").startsWith(path + ".")
                    && (symbol.kind() == SymbolInfo.Kind.NAMESPACE
                            || other.module().equals(symbol.module()))) {
                String plain = newPath + other.name().substring(path.length());
                String full = other.module().isEmpty() ? plain : other.module() + "." + plain;
                spellings.put(other.fullName(), full);
                if (before.named(other.name()).equals(List.of(other)) && !mayBeRegister(other.name())) {
                    boolean isClear = after.named(plain).equals(after.named(full)) && !mayBeRegister(plain);
                    spellings.put(other.name(), isClear ? plain : full);
                }
            }
        }
        return spellings;
    }

    /** In an expression, a register hides a Symbol of its name. */
    private static boolean mayBeRegister(String name) {
        return name.length() == 1 || name.equalsIgnoreCase("pc");
    }

    /** A place on a line with an error that spells the name, and that the assembler could not resolve. */
    private Optional<Span> unreadLine() {
        boolean everywhere = symbol.exported() || symbol.module().isEmpty();
        Set<SourceId> files = Names.places(symbol).map(span -> span.file().id()).collect(Collectors.toSet());
        return source.build().findings().stream()
                .filter(Finding::isError)
                .flatMap(finding -> Stream.ofNullable(finding.span()))
                .filter(span -> everywhere || files.contains(span.file().id()))
                .filter(span -> spellsUnresolved(Line.at(span.file(), span.start())))
                .findFirst();
    }

    private boolean spellsUnresolved(Line line) {
        return line.tokens().stream()
                .anyMatch(token -> List.of(line.text(token).split("[.@+-]", -1)).contains(oldName)
                        && source.build()
                                .symbols()
                                .at(line.file().id(), token.end() - 1)
                                .isEmpty());
    }

    private Build buildWith(Map<SourceFile, List<TextEdit>> edits) {
        Map<Path, String> texts = new HashMap<>();
        for (SourceFile file : source.build().files()) {
            if (file.id() instanceof SourceId.OnDisk onDisk) {
                var text = new StringBuilder();
                int copied = 0;
                for (TextEdit edit : edits.getOrDefault(file, List.of())) {
                    text.append(file.text(), copied, edit.start()).append(edit.text());
                    copied = edit.end();
                }
                texts.put(
                        onDisk.path(),
                        text.append(file.text().substring(copied)).toString());
            }
        }
        return new Assembler()
                .build(BuildRequest.of(source.main())
                        .withFiles(SourceFiles.disk().overlaidWith(texts))
                        .withCpu(source.cpu()));
    }

    private Optional<String> newFinding(Build renamed, Severity severity) {
        Set<String> known =
                source.build().findings().stream().map(Rename::identity).collect(Collectors.toSet());
        return renamed.findings().stream()
                .filter(finding -> finding.severity() == severity && !known.contains(identity(finding)))
                .findFirst()
                .map(finding -> "That name would cause " + (finding.isError() ? "an error" : "a warning")
                        + place(finding.span()) + ": " + finding.message() + ".");
    }

    /** What a finding has in common with itself after a rename, which moves no line. */
    private static String identity(Finding finding) {
        return finding.code().id() + place(finding.span());
    }

    private static String place(@Nullable Span span) {
        return span == null ? "" : " at " + span.file().name() + ":" + span.line();
    }

    private Optional<String> changedMeaning(Build renamed, Map<SourceFile, List<TextEdit>> edits, int growth) {
        Map<End, Span> definitions = new HashMap<>();
        for (SymbolInfo other : renamed.symbols().all()) {
            Span definition = other.definition();
            if (definition != null) {
                other.uses().forEach(use -> definitions.put(End.of(use), definition));
            }
        }
        Map<SourceFile, int[]> editEnds = new HashMap<>();
        edits.forEach((file, list) ->
                editEnds.put(file, list.stream().mapToInt(TextEdit::end).toArray()));
        Function<Span, End> moved = span -> {
            int found = Arrays.binarySearch(editEnds.getOrDefault(span.file(), new int[0]), span.end());
            return new End(span.file().id(), span.end() + growth * Math.abs(found + 1));
        };
        for (SymbolInfo other : source.build().symbols().all()) {
            Span definition = other.definition();
            for (Span use : other.uses()) {
                Span now = definitions.get(moved.apply(use));
                if (definition != null && (now == null || !End.of(now).equals(moved.apply(definition)))) {
                    return Optional.of("That name would change the meaning of `" + use.text() + "`" + place(use)
                            + (now == null ? "." : ", to the name defined" + place(now) + "."));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> changedProgram(Build renamed) {
        Build before = source.build();
        boolean same = !before.succeeded()
                || (before.segments().equals(renamed.segments())
                        && before.entry().equals(renamed.entry()));
        return same ? Optional.empty() : Optional.of("That name would change the program that is built.");
    }
}
