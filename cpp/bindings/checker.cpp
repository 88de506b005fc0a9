#include "results.h"
#include "ringwalk/mistakes.h"
#include "ringwalk/trials.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(TrialsData);
EMSCRIPTEN_DECLARE_VAL_TYPE(VariationData);
EMSCRIPTEN_DECLARE_VAL_TYPE(MoveLists);
EMSCRIPTEN_DECLARE_VAL_TYPE(AnswersData);

namespace {

val describe_trials(const Trials& trials) {
  const val list = val::array();
  for (const Trial& trial : trials.list) {
    const auto& [rows, cols, cells] = trial.grid;
    list.call<void>(
        "push",
        object({{"rows", rows}, {"cols", cols}, {"cells", cells}, {"length", trial.length}}));
  }
  return object({{"list", list}, {"completeUpTo", trials.complete_up_to}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(checker) {
  enum_<Deviation>("Deviation")
      .value("countsMoves", Deviation::kCountsMoves)
      .value("countsOneMore", Deviation::kCountsOneMore)
      .value("ignoresBlockedStart", Deviation::kIgnoresBlockedStart)
      .value("entersBlockedGoal", Deviation::kEntersBlockedGoal)
      .value("testsNeighbours", Deviation::kTestsNeighbours)
      .value("keepsOffCorners", Deviation::kKeepsOffCorners)
      .value("neverSqueezes", Deviation::kNeverSqueezes)
      .value("stack", Deviation::kStack)
      .value("marksOnPop", Deviation::kMarksOnPop)
      .value("relaxes", Deviation::kRelaxes)
      .value("wraps", Deviation::kWraps)
      .value("sharesMarks", Deviation::kSharesMarks)
      .value("wrapsOntoGoal", Deviation::kWrapsOntoGoal)
      .value("swapsSides", Deviation::kSwapsSides)
      .value("assumesSquare", Deviation::kAssumesSquare)
      .value("manhattan", Deviation::kManhattan)
      .value("tiesToNearest", Deviation::kTiesToNearest)
      .value("tiesToFarthest", Deviation::kTiesToFarthest)
      .value("tiesByCell", Deviation::kTiesByCell)
      .value("tiesByAge", Deviation::kTiesByAge);

  register_type<TrialsData>(
      "{ list: { rows: number, cols: number, cells: Uint8Array, length: number }[],"
      " completeUpTo: number } | undefined");
  function(
      "makeTrials", +[](Rules rules) {
        return lend<TrialsData>([=]() -> Result<Trials> { return make_trials(rules); },
                                describe_trials);
      });

  register_type<VariationData>(
      "(ReturnType<EmbindModule['record']> & { wraps: Uint8Array, answer: number }) | undefined");
  function(
      "recordVariation", +[](const Query& query, Deviations deviations, MoveList moves) {
        return lend<VariationData>(
            [&] { return record_variation(staged(), query, deviations, moves); },
            [](const VariationRun& found) {
              return object({{"wraps", found.wraps}, {"answer", found.answer}},
                            describe_run(found.run));
            });
      });

  register_type<MoveLists>("Uint32Array");
  register_type<AnswersData>("{ answers: Int32Array, strayed: Uint8Array } | undefined");
  function(
      "answerVariations", +[](const Query& query, Deviations deviations, const MoveLists& lists) {
        return lend<AnswersData>(
            [&] {
              const auto moves = emscripten::convertJSArrayToNumberVector<MoveList>(lists);
              return answer_variations(staged(), query, deviations, moves);
            },
            [](const Answers& found) {
              return object({{"answers", found.answers}, {"strayed", found.strayed}});
            });
      });
}

}  // namespace ringwalk::bindings
