package playfield.assembler.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Window;
import playfield.assembler.parse.Cursor;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.Span;

/** The Project's Phases and resident Modules, which decide what is in memory when. */
final class Residency {
    /** A Phase's number is one byte. */
    private static final int MAX_PHASES = 254;

    private static final List<String> PHASE_WORDS = List.of("needs", "then", "entry", "base", "final");

    final Groups groups;
    private final Findings findings;
    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private final List<Span> resident = new ArrayList<>();
    private final List<Phasing.Transform> transforms = new ArrayList<>();
    private @Nullable Span entryPhase;

    private static final class Draft {
        final int index;
        final Span name;
        final List<Span> needs = new ArrayList<>();
        final List<Span> next = new ArrayList<>();
        final Map<String, Groups.Base> bases = new LinkedHashMap<>();

        @Nullable
        Span entry;

        Draft(int index, Span name) {
            this.index = index;
            this.name = name;
        }
    }

    /** The Phases, and the Modules with the Phases that need each. */
    record Outcome(Phasing phasing, List<ModuleSource> modules) {}

    Residency(Findings findings) {
        this.findings = findings;
        groups = new Groups(findings);
    }

    void resident(Document document, Span word) {
        resident.addAll(document.nameBlock(word, Code.BAD_RESIDENT_ENTRY));
    }

    void entry(Document document) {
        Span name =
                document.cursor.plainName(Code.MISSING_LIST_NAME, "`entry` names the Phase that the program starts in");
        entryPhase = document.once(entryPhase, name, Code.ENTRY_REPEATED, "the entry Phase");
    }

    void transform(Document document, Span word) {
        Span format = document.cursor.plainName(
                Code.TRANSFORM_WITHOUT_FORMAT, "name the format, as in `transform zx0 { level.map }`");
        for (Span label : document.nameBlock(word, Code.BAD_TRANSFORM_ENTRY)) {
            if (label.text().contains(".")) {
                transforms.add(new Phasing.Transform(format, label));
            } else {
                findings.report(
                        Code.BAD_TRANSFORM_ENTRY, label, "name a Section by its Module and a Label, as in `level.map`");
            }
        }
    }

    void phase(Document document, Span word) {
        Span name = document.cursor.plainName(Code.PHASE_WITHOUT_NAME, "`phase` needs a name before its `{`");
        if (drafts.size() == MAX_PHASES && !drafts.containsKey(name.text())) {
            throw document.cursor.fail(Code.TOO_MANY_PHASES, name, "a program has at most " + MAX_PHASES + " Phases");
        }
        Draft draft = drafts.computeIfAbsent(name.text(), absent -> new Draft(drafts.size(), name));
        document.entries(word, () -> phaseEntry(document, draft));
    }

    private static void phaseEntry(Document document, Draft draft) {
        Cursor cursor = document.cursor;
        Span word = cursor.plainName(Code.UNKNOWN_PHASE_WORD, "a `phase` block holds `needs`, `then` and `entry`");
        switch (word.text()) {
            case "needs" -> draft.needs.addAll(document.names());
            case "then" -> draft.next.addAll(document.names());
            case "entry" -> {
                Span label =
                        cursor.span(cursor.expect(TokenKind.NAME, Code.MISSING_LIST_NAME, "`entry` names a Label"));
                draft.entry = document.once(draft.entry, label, Code.PHASE_ENTRY_REPEATED, "the Phase's entry");
            }
            case "base" -> {
                Groups.Base base = Groups.Base.read(document);
                Groups.Base earlier = draft.bases.putIfAbsent(base.window().text(), base);
                document.once(
                        earlier == null ? null : earlier.window(),
                        base.window(),
                        Code.BASE_REPEATED,
                        "this Window's base");
            }
            case "final" -> {}
            case "without" -> throw cursor.unsupported(word, "`without`");
            default ->
                throw document.unknownWord(Code.UNKNOWN_PHASE_WORD, word, "a word of a `phase` block", PHASE_WORDS);
        }
    }

    Outcome finish(Map<String, ModuleSource> modules, Banking banking) {
        Groups.Members always = groups.members(resident, modules);
        List<Phase> phases = new ArrayList<>();
        Map<String, PhaseSet> needed = new HashMap<>();
        for (Draft draft : drafts.values()) {
            Groups.Members members = groups.members(draft.needs, modules);
            members.bases.addAll(always.bases);
            for (String module : members.modules) {
                needed.merge(module, PhaseSet.of(draft.index), PhaseSet::plus);
            }
            phases.add(new Phase(
                    draft.index,
                    draft.name.text(),
                    draft.name,
                    draft.entry,
                    next(draft),
                    bases(draft.bases.values(), members.bases, banking)));
        }
        if (drafts.isEmpty()) {
            phases.add(new Phase(0, "phase0", null, null, Map.of(), bases(List.of(), always.bases, banking)));
        }
        groups.checkRest(modules);
        var phasing = new Phasing(List.copyOf(phases), first(), List.copyOf(transforms));
        checkReached(phasing);
        PhaseSet all = phasing.all();
        List<ModuleSource> marked = new ArrayList<>();
        for (ModuleSource module : modules.values()) {
            PhaseSet own = drafts.isEmpty() || always.modules.contains(module.name())
                    ? all
                    : needed.getOrDefault(module.name(), PhaseSet.NONE);
            if (own.isEmpty()) {
                findings.report(
                        Code.MODULE_NOT_NEEDED,
                        module.span(),
                        "no Phase needs `" + module.name() + "`, so it is never in memory");
            }
            marked.add(new ModuleSource(module.name(), module.file(), module.span(), own));
        }
        return new Outcome(phasing, marked);
    }

    private Map<Integer, Span> next(Draft draft) {
        Map<Integer, Span> next = new TreeMap<>();
        for (Span name : draft.next) {
            int phase = number(name, "");
            if (phase >= 0) {
                next.putIfAbsent(phase, name);
            }
        }
        return Collections.unmodifiableMap(next);
    }

    private int number(Span name, String advice) {
        Draft draft = drafts.get(name.text());
        if (draft == null) {
            Spelling.report(
                    findings,
                    Code.UNKNOWN_PHASE,
                    name,
                    "there is no Phase `" + name.text() + "`" + advice,
                    drafts.keySet());
        }
        return draft == null ? -1 : draft.index;
    }

    private int first() {
        if (entryPhase != null) {
            return Math.max(
                    0,
                    number(
                            entryPhase,
                            drafts.isEmpty() ? "; a Project with no `phase` block starts at the Label `entry`" : ""));
        }
        drafts.values().stream()
                .findFirst()
                .ifPresent(draft -> findings.report(
                        Code.NO_ENTRY_PHASE,
                        draft.name,
                        "say which Phase starts the program: add `entry " + draft.name.text() + "`"));
        return 0;
    }

    private void checkReached(Phasing phasing) {
        PhaseSet reached = phasing.reach(PhaseSet.of(phasing.first()));
        for (Phase phase : phasing.phases()) {
            if (!reached.contains(phase.index())) {
                findings.report(
                        Code.PHASE_NOT_REACHED,
                        phase.span(),
                        "no chain of `then` leads from the entry Phase to `" + phase.name() + "`");
            }
        }
    }

    /** For each Window: the Phase's own word, else that of its groups, else the machine's. */
    private List<Integer> bases(Collection<Groups.Base> own, List<Groups.Base> inherited, Banking banking) {
        Map<String, Groups.Base> chosen = new LinkedHashMap<>();
        own.forEach(base -> chosen.put(base.window().text(), base));
        for (Groups.Base base : inherited) {
            Groups.Base earlier = chosen.putIfAbsent(base.window().text(), base);
            if (earlier != null
                    && !own.contains(earlier)
                    && !earlier.state().text().equals(base.state().text())) {
                findings.report(
                                Code.BASES_DISAGREE,
                                base.state(),
                                "two groups of one Phase give `" + base.window().text()
                                        + "` different bases; give the Phase a `base` of its own")
                        .note("the other is here", earlier.state());
            }
        }
        List<Integer> bases =
                new ArrayList<>(banking.windows().stream().map(Window::base).toList());
        for (Groups.Base base : chosen.values()) {
            int index = banking.window(base.window().text());
            if (index < 0) {
                Spelling.report(
                        findings,
                        Code.UNKNOWN_BASE_WINDOW,
                        base.window(),
                        "the Target has no Window `" + base.window().text() + "`",
                        banking.windowNames());
                continue;
            }
            Window window = banking.windows().get(index);
            bases.set(index, window.state(base.state().text()));
            if (bases.get(index) == Window.NO_STATE) {
                Spelling.report(
                        findings,
                        Code.UNKNOWN_BASE_STATE,
                        base.state(),
                        "`" + window.name() + "` has no named state `"
                                + base.state().text() + "`",
                        window.stateNames());
            }
        }
        return List.copyOf(bases);
    }
}
