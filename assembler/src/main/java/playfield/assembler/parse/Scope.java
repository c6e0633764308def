package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Reference;

/** The top level, a Namespace, a Proc, a macro or one of its cases. */
final class Scope {
    final @Nullable Scope parent;

    /** What the full name of a definition here starts with: nothing, or names that each end in a dot. */
    final String prefix;

    /** A macro's or a case's parameters and labels, which no other scope can name; otherwise null. */
    final @Nullable Map<String, Definition> hidden;

    /** The number of the Reference for each name spelled here. */
    final Map<String, Integer> references = new HashMap<>();

    final int depth;

    private Scope(@Nullable Scope parent, String prefix, @Nullable Map<String, Definition> hidden) {
        this.parent = parent;
        this.prefix = prefix;
        this.hidden = hidden;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    static Scope top() {
        return new Scope(null, "", null);
    }

    Scope open(String name) {
        return new Scope(this, prefix + name + ".", null);
    }

    Scope macro(String name) {
        return new Scope(this, prefix + name + ".", new HashMap<>());
    }

    Scope matchCase() {
        return new Scope(this, prefix, new HashMap<>());
    }

    /** A parameter or a label of the macro, or of a case, that this scope lies in. */
    @Nullable
    Definition findHidden(String name) {
        for (Scope scope = this; scope != null && scope.hidden != null; scope = scope.parent) {
            Definition found = scope.hidden.get(name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    Reference resolve(String name, Map<String, Definition> byName) {
        if (name.startsWith(".")) {
            String bare = name.substring(1);
            Definition own = byName.get(bare);
            return new Reference(bare, own == null ? List.of(bare) : List.of(), own);
        }
        Definition own = findHidden(name);
        List<String> outside = new ArrayList<>(2);
        for (Scope scope = this; scope != null && own == null; scope = scope.parent) {
            if (scope.hidden == null) {
                String full = scope.prefix.concat(name);
                own = byName.get(full);
                if (own == null) {
                    outside.add(full);
                }
            }
        }
        return new Reference(name, List.copyOf(outside), own);
    }
}
