#include "ai/bot.h"

#include "base/utf8.h"
#include "game/record.h"

BotSpec bot_spec_for(BotSpec spec, const Rules *rules) {
    if (spec.budget == 0 && spec.type && spec.type->usual_budget) {
        spec.budget = spec.type->usual_budget(spec, rules);
    }
    return spec;
}

BotName bot_name(BotSpec spec) {
    BotName name = {"a person"};
    if (!spec.type) {
        return name;
    }
    const char *barred = spec.no_dash ? " without the dash" : "";
    if (spec.command) {
        text_format(name.text, sizeof name.text, OUTSIDE_BOT_NAME);
    } else if (spec.type->takes_budget && spec.budget > 0) {
        text_format(name.text, sizeof name.text, "%s:%d%s", spec.type->name, spec.budget, barred);
    } else {
        text_format(name.text, sizeof name.text, "%s%s", spec.type->name, barred);
    }
    return name;
}

BotName bot_name_in_full(BotSpec spec) {
    BotName name = bot_name(spec);
    if (spec.command) {
        char command[NAME_SIZE / 2];
        text_copy(command, sizeof command, slice_of(spec.command));
        text_format(name.text, sizeof name.text, OUTSIDE_BOT_PREFIX "%s", command);
    }
    return name;
}

const char *bot_failure_text(BotFailure failure) {
    static const char *const texts[] = {
        [BOT_OK] = "no failure",
        [BOT_OUT_OF_MEMORY] = "out of memory",
        [BOT_GAME_OVER] = "the game is over, so there is no move to make",
        [BOT_ILLEGAL_MOVE] = "the bot chose an illegal move",
        [BOT_CANNOT_START] = "the bot cannot start",
        [BOT_NOT_TRAINED] = "no net has been trained for these rules",
        [BOT_INTERRUPTED] = "the bot was interrupted",
        [BOT_EXITED] = "the bot exited",
        [BOT_TIMED_OUT] = "the bot ran out of time",
        [BOT_FLOODED] = "the bot flooded its output",
        [BOT_NONSENSE] = "the bot answered nonsense",
    };
    return texts[failure];
}

const char *bot_failure_word(BotFailure failure) {
    static const char *const words[BOT_FAILURES] = {[BOT_EXITED] = "exit",
                                                    [BOT_TIMED_OUT] = "timeout",
                                                    [BOT_FLOODED] = "flood",
                                                    [BOT_NONSENSE] = "nonsense"};
    return words[failure];
}

BotFailure bot_open(Bot *bot, BotSpec spec, const Rules *rules) {
    *bot = (Bot){.spec = bot_spec_for(spec, rules)};
    const BotFailure failure = spec.type->open ? spec.type->open(bot, rules) : BOT_OK;
    if (failure != BOT_OK) {
        bot_close(bot);
    }
    return failure;
}

void bot_close(Bot *bot) {
    if (bot_is_open(bot) && bot->spec.type->close) {
        bot->spec.type->close(bot);
    }
    *bot = (Bot){0};
}

BotChoice bot_choose(Bot *bot, const BotTurn *turn) {
    bot->detail[0] = '\0';
    if (game_over(turn->game)) {
        return (BotChoice){.failure = BOT_GAME_OVER};
    }
    if (turn->task == TASK_CHOOSE_COLOUR && !bot->spec.type->chooses_colour) {
        return (BotChoice){.colour = (Player)rng_below(turn->rng, PLAYERS)};
    }
    return bot->spec.type->choose(bot, turn);
}
