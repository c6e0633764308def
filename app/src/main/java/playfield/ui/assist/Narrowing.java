package playfield.ui.assist;

import java.util.ArrayList;
import java.util.List;
import playfield.ui.widgets.Fuzzy;
import playfield.workspace.language.Suggestion;

/**
 * The suggestions that fit the letters typed so far.
 *
 * @param preselected whether Enter or Tab may take the first unasked. Another case must match as a whole, or
 *     {@code jsr init}, typed before that Proc, would end as {@code jsr INITAD}.
 */
record Narrowing(List<Suggestion> shown, boolean preselected) {
    private static final int FEWEST_SCATTERED = 2;

    /** The word itself first, then those that start with it in its case, then in any case, then the looser fits. */
    static Narrowing of(List<Suggestion> all, String typed) {
        List<Suggestion> exact = new ArrayList<>();
        List<Suggestion> sameCase = new ArrayList<>();
        List<Suggestion> anyCase = new ArrayList<>();
        List<Suggestion> others = new ArrayList<>();
        for (Suggestion suggestion : all) {
            String text = suggestion.text();
            if (text.startsWith(typed)) {
                (text.length() == typed.length() ? exact : sameCase).add(suggestion);
            } else if (text.regionMatches(true, 0, typed, 0, typed.length())) {
                anyCase.add(text.length() == typed.length() ? 0 : anyCase.size(), suggestion);
            } else if (typed.length() >= FEWEST_SCATTERED) {
                others.add(suggestion);
            }
        }
        List<Suggestion> shown = new ArrayList<>(exact);
        shown.addAll(sameCase);
        boolean preselected =
                !shown.isEmpty() || (!anyCase.isEmpty() && anyCase.get(0).text().length() == typed.length());
        shown.addAll(anyCase);
        shown.addAll(Fuzzy.filter(others, Suggestion::text, typed));
        return new Narrowing(shown, preselected);
    }
}
