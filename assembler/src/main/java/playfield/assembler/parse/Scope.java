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

    /** Most References of a scope miss in the same scopes, and share one list of them. */
    private List<String> lastInnermost = List.of();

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
            return new Reference(bare, own == null ? List.of("") : List.of(), own);
        }
        Definition own = findHidden(name);
        int missed = 0;
        for (Scope scope = this; scope != null && own == null; scope = scope.parent) {
            if (scope.hidden == null) {
                own = byName.get(scope.fullName(name));
                missed += own == null ? 1 : 0;
            }
        }
        // The definition's own String saves keeping a second.
        return new Reference(own != null && own.name().equals(name) ? own.name() : name, innermost(missed), own);
    }

    String fullName(String name) {
        return prefix.isEmpty() ? name : prefix.concat(name);
    }

    /** The prefixes of so many scopes that are not hidden, from this one out. */
    private List<String> innermost(int count) {
        if (count == 0) {
            return List.of();
        }
        if (lastInnermost.size() != count) {
            List<String> prefixes = new ArrayList<>(count);
            for (Scope scope = this; scope != null && prefixes.size() < count; scope = scope.parent) {
                if (scope.hidden == null) {
                    prefixes.add(scope.prefix);
                }
            }
            lastInnermost = List.copyOf(prefixes);
        }
        return lastInnermost;
    }
}
