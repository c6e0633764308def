package playfield.assembler.project;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.parse.Abandoned;
import playfield.assembler.parse.Cursor;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.Span;

/** The Project's Phase, groups and resident Modules, which decide what is in memory. */
final class Residency {
    private static final List<String> PHASE_WORDS = List.of("needs", "entry", "final");

    private final Findings findings;
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final List<Span> needed = new ArrayList<>();
    private @Nullable Span phase;
    private @Nullable Span entryPhase;
    private @Nullable Span entryLabel;

    /**
     * A group of Modules.
     *
     * @param declared the Modules that a named {@code modules} block declares
     */
    private record Group(Span name, List<Span> listed, List<String> declared) {}

    Residency(Findings findings) {
        this.findings = findings;
    }

    /** The list to add a named {@code modules} block's Modules to. */
    List<String> declaredIn(Span group) {
        return groupNamed(group).declared;
    }

    private Group groupNamed(Span name) {
        groups.putIfAbsent(name.text(), new Group(name, new ArrayList<>(), new ArrayList<>()));
        return requireNonNull(groups.get(name.text()));
    }

    void group(Document document, Span word) {
        Span name = document.cursor.plainName(Code.GROUP_WITHOUT_NAME, "`group` needs a name before its `{`");
        groupNamed(name).listed.addAll(document.nameBlock(word, Code.BAD_GROUP_ENTRY));
    }

    void resident(Document document, Span word) {
        needed.addAll(document.nameBlock(word, Code.BAD_RESIDENT_ENTRY));
    }

    void entry(Document document) {
        Span name =
                document.cursor.plainName(Code.MISSING_LIST_NAME, "`entry` names the Phase that the program starts in");
        entryPhase = document.once(entryPhase, name, Code.ENTRY_REPEATED, "the entry Phase");
    }

    void phase(Document document, Span word) {
        Span name = document.cursor.plainName(Code.PHASE_WITHOUT_NAME, "`phase` needs a name before its `{`");
        if (phase != null && !phase.text().equals(name.text())) {
            throw document.cursor.unsupported(name, "a second Phase");
        }
        phase = name;
        document.openBlock(word);
        while (document.inBlock(word)) {
            Token first = document.cursor.peek();
            try {
                phaseEntry(document);
            } catch (Abandoned reported) {
                document.recover(first);
            }
        }
    }

    private void phaseEntry(Document document) {
        Cursor cursor = document.cursor;
        Span word = cursor.plainName(Code.UNKNOWN_PHASE_WORD, "a `phase` block holds `needs` and `entry`");
        switch (word.text()) {
            case "needs" -> needed.addAll(document.names());
            case "entry" -> {
                Span label =
                        cursor.span(cursor.expect(TokenKind.NAME, Code.MISSING_LIST_NAME, "`entry` names a Label"));
                entryLabel = document.once(entryLabel, label, Code.PHASE_ENTRY_REPEATED, "the Phase's entry");
            }
            case "final" -> {}
            case "then", "without", "base" -> throw cursor.unsupported(word, "`" + word.text() + "`");
            default ->
                throw document.unknownWord(Code.UNKNOWN_PHASE_WORD, word, "a word of a `phase` block", PHASE_WORDS);
        }
    }

    String phaseName() {
        return phase == null ? "phase0" : phase.text();
    }

    @Nullable
    Span entryLabel() {
        return entryLabel;
    }

    /** The Modules, each marked as in memory or not. */
    List<ModuleSource> apply(Map<String, ModuleSource> modules) {
        checkEntry();
        for (Group group : groups.values()) {
            ModuleSource same = modules.get(group.name.text());
            if (same != null) {
                findings.report(
                                Code.GROUP_LIKE_MODULE,
                                group.name,
                                "`" + same.name() + "` is both a group and a Module")
                        .note("the Module is here", same.span());
            }
        }
        Set<String> present = new HashSet<>();
        Set<String> visited = new HashSet<>();
        gather(needed, modules, present, visited, new ArrayList<>());
        for (Group group : groups.values()) {
            if (!visited.contains(group.name.text())) {
                visit(group, modules, new HashSet<>(), visited, new ArrayList<>());
            }
        }
        List<ModuleSource> marked = new ArrayList<>();
        for (ModuleSource module : modules.values()) {
            boolean isPresent = phase == null || present.contains(module.name());
            if (!isPresent) {
                findings.report(
                        Code.MODULE_NOT_NEEDED,
                        module.span(),
                        "no Phase needs `" + module.name() + "`, so it is never in memory");
            }
            marked.add(new ModuleSource(
                    module.name(), module.file(), module.span(), isPresent ? PhaseSet.of(0) : PhaseSet.NONE));
        }
        return marked;
    }

    private void checkEntry() {
        if (phase != null && entryPhase == null) {
            findings.report(
                    Code.NO_ENTRY_PHASE, phase, "say which Phase starts the program: add `entry " + phase.text() + "`");
        } else if (entryPhase != null && (phase == null || !phase.text().equals(entryPhase.text()))) {
            findings.report(
                    Code.UNKNOWN_PHASE,
                    entryPhase,
                    "there is no Phase `" + entryPhase.text()
                            + "`; a Project with no `phase` block starts at the Label `entry`");
        }
    }

    private void gather(
            List<Span> names,
            Map<String, ModuleSource> modules,
            Set<String> into,
            Set<String> visited,
            List<String> path) {
        for (Span name : names) {
            Group group = groups.get(name.text());
            if (modules.containsKey(name.text())) {
                into.add(name.text());
            } else if (group == null) {
                Spelling.report(
                        findings,
                        Code.UNKNOWN_MODULE,
                        name,
                        "there is no Module or group `" + name.text() + "`",
                        modules.keySet());
            } else if (path.contains(name.text())) {
                findings.report(Code.GROUP_CYCLE, name, "the group `" + name.text() + "` holds itself");
            } else if (path.size() >= ProjectReader.MAX_NESTING) {
                findings.report(Code.BEYOND_LIMIT, name, "groups nest at most " + ProjectReader.MAX_NESTING + " deep");
            } else if (group.listed.isEmpty() && group.declared.isEmpty()) {
                findings.report(Code.EMPTY_GROUP, name, "the group `" + name.text() + "` holds no Module");
            } else if (!visited.contains(name.text())) {
                visit(group, modules, into, visited, path);
            }
        }
    }

    private void visit(
            Group group, Map<String, ModuleSource> modules, Set<String> into, Set<String> visited, List<String> path) {
        visited.add(group.name.text());
        into.addAll(group.declared);
        path.add(group.name.text());
        gather(group.listed, modules, into, visited, path);
        path.remove(path.size() - 1);
    }
}
