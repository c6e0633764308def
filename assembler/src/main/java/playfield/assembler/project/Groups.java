package playfield.assembler.project;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.Span;

/** The Project's groups, and the Modules that a list of names comes to. */
final class Groups {
    private final Findings findings;
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final Set<String> checked = new HashSet<>();

    /**
     * A group of Modules.
     *
     * @param declared the Modules that a named {@code modules} block declares
     */
    private record Group(Span name, List<Span> listed, List<String> declared, List<Base> bases) {}

    /** {@code base WINDOW = STATE}. */
    record Base(Span window, Span state) {
        static Base read(Document document) {
            String form = "write `base WINDOW = STATE`";
            Span window = document.cursor.plainName(Code.BAD_BASE, form);
            document.cursor.expect(TokenKind.ASSIGN, Code.BAD_BASE, form);
            return new Base(window, document.cursor.plainName(Code.BAD_BASE, form));
        }
    }

    /** What some names come to. */
    static final class Members {
        final Set<String> modules = new HashSet<>();
        final List<Base> bases = new ArrayList<>();
        private final Set<String> visited = new HashSet<>();
        private final List<String> path = new ArrayList<>();
    }

    Groups(Findings findings) {
        this.findings = findings;
    }

    /** The list to add a named {@code modules} block's Modules to. */
    List<String> declaredIn(Span group) {
        return named(group).declared;
    }

    private Group named(Span name) {
        return groups.computeIfAbsent(
                name.text(), absent -> new Group(name, new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    }

    void read(Document document, Span word) {
        Group group = named(document.cursor.plainName(Code.GROUP_WITHOUT_NAME, "`group` needs a name before its `{`"));
        document.entries(word, () -> {
            if (document.atBase()) {
                document.cursor.next();
                group.bases.add(Base.read(document));
                document.cursor.accept(TokenKind.COMMA);
            } else {
                group.listed.add(document.listed(Code.BAD_GROUP_ENTRY));
            }
        });
    }

    Members members(List<Span> names, Map<String, ModuleSource> modules) {
        var members = new Members();
        gather(names, modules, members);
        checked.addAll(members.visited);
        return members;
    }

    /** Checks each group's name, and the contents of those that no list has named. */
    void checkRest(Map<String, ModuleSource> modules) {
        var rest = new Members();
        rest.visited.addAll(checked);
        for (Group group : groups.values()) {
            ModuleSource same = modules.get(group.name.text());
            if (same != null) {
                findings.report(
                                Code.GROUP_LIKE_MODULE,
                                group.name,
                                "`" + same.name() + "` is both a group and a Module")
                        .note("the Module is here", same.span());
            }
            if (!rest.visited.contains(group.name.text())) {
                visit(group, modules, rest);
            }
        }
    }

    private void gather(List<Span> names, Map<String, ModuleSource> modules, Members into) {
        for (Span name : names) {
            Group group = groups.get(name.text());
            if (modules.containsKey(name.text())) {
                into.modules.add(name.text());
            } else if (group == null) {
                Spelling.report(
                        findings,
                        Code.UNKNOWN_MODULE,
                        name,
                        "there is no Module or group `" + name.text() + "`",
                        modules.keySet());
            } else if (into.path.contains(name.text())) {
                findings.report(Code.GROUP_CYCLE, name, "the group `" + name.text() + "` holds itself");
            } else if (into.path.size() >= ProjectReader.MAX_NESTING) {
                findings.report(Code.BEYOND_LIMIT, name, "groups nest at most " + ProjectReader.MAX_NESTING + " deep");
            } else if (group.listed.isEmpty() && group.declared.isEmpty() && group.bases.isEmpty()) {
                findings.report(Code.EMPTY_GROUP, name, "the group `" + name.text() + "` holds no Module");
            } else if (!into.visited.contains(name.text())) {
                visit(group, modules, into);
            }
        }
    }

    private void visit(Group group, Map<String, ModuleSource> modules, Members into) {
        into.visited.add(group.name.text());
        into.modules.addAll(group.declared);
        into.bases.addAll(group.bases);
        into.path.add(group.name.text());
        gather(group.listed, modules, into);
        into.path.remove(into.path.size() - 1);
    }
}
