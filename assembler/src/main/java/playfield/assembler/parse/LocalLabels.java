package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;

/** The {@code @} labels of one Proc or macro body. */
final class LocalLabels {
    private final Map<String, List<Site>> byName = new HashMap<>();

    /** One branch of an {@code .if}, or one {@code .case}. What it defines is seen only from within it. */
    static final class Branch {
        private final @Nullable Branch parent;

        Branch(@Nullable Branch parent) {
            this.parent = parent;
        }
    }

    private record Site(
            Definition definition, int offset, @Nullable Branch branch) {
        boolean isSeenFrom(@Nullable Branch from) {
            Branch around = from;
            while (around != null && around != branch) {
                around = around.parent;
            }
            return around == branch;
        }
    }

    void define(String name, Definition definition, @Nullable Branch branch) {
        List<Site> sites = byName.get(name);
        if (sites == null) {
            sites = new ArrayList<>(1);
            byName.put(name, sites);
        }
        sites.add(new Site(definition, definition.start(), branch));
    }

    /** What a use means, once every label is known; null if that has been reported. */
    @Nullable
    Definition resolve(String text, Span use, @Nullable Branch branch, Findings findings) {

        int step = text.startsWith("@+") ? 1 : text.startsWith("@-") ? -1 : 0;
        String name = step == 0 ? text : "@" + text.substring(2);
        if (text.equals("@")) {
            findings.report(Code.BARE_AT, use, "say which `@` is meant: `@-` is the one above, and `@+` the one below")
                    .replace(use, "@-")
                    .replace(use, "@+");
            return null;
        }
        List<Site> sites = byName.getOrDefault(name, List.of());
        int after = firstAfter(sites, use.start());
        Site above = step > 0 ? null : nearest(sites, after - 1, -1, branch);
        Site below = step < 0 ? null : nearest(sites, after, 1, branch);
        Site found = above != null ? above : below;
        if (found == null) {
            boolean elsewhere = (step <= 0 && after > 0) || (step >= 0 && after < sites.size());
            reportMissing(use, name, step, elsewhere, findings);
            return null;
        }
        int place = firstAfter(sites, found.offset) - 1;
        if (step == 0
                && (nearest(sites, place - 1, -1, branch) != null || nearest(sites, place + 1, 1, branch) != null)) {
            String bare = name.substring(1);
            Findings.Draft draft = findings.report(
                    Code.AMBIGUOUS_LOCAL,
                    use,
                    "`" + name + "` is defined more than once here; `@-" + bare + "` is the nearest above, and `@+"
                            + bare + "` the nearest below");
            if (above != null) {
                draft.replace(use, "@-" + bare);
            }
            if (below != null) {
                draft.replace(use, "@+" + bare);
            }
        }
        return found.definition;
    }

    private void reportMissing(Span use, String name, int step, boolean inOtherBranch, Findings findings) {
        if (inOtherBranch) {
            findings.report(
                    Code.LOCAL_IN_OTHER_BRANCH,
                    use,
                    "`" + name + "` is defined in a conditional branch, and only that branch can name it");
        } else {
            String where = step > 0 ? " below this line" : step < 0 ? " above this line" : "";
            String message = "this Proc or macro has no `" + name + "`" + where;
            Spelling.report(findings, Code.UNKNOWN_LOCAL, use, message, step == 0 ? byName.keySet() : List.of());
        }
    }

    private static @Nullable Site nearest(List<Site> sites, int from, int step, @Nullable Branch branch) {
        for (int i = from; i >= 0 && i < sites.size(); i += step) {
            if (sites.get(i).isSeenFrom(branch)) {
                return sites.get(i);
            }
        }
        return null;
    }

    private static int firstAfter(List<Site> sites, int offset) {
        int low = 0;
        int high = sites.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sites.get(middle).offset > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
