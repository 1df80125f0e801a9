// What a client and the server say to each other, and what each remembers of it.
#pragma once

#include <vector>

#include "sim/abilities/contract/cast.hpp"
#include "sim/core/random.hpp"

namespace reprise {

// `unlocked` answers Unlock; `answer` and `error` answer a Callback.
enum class MessageType { load, loaded, unlock, unlocked, use, callback, bring, answer, error };
constexpr auto names_of(MessageType) {
  return names("Load", "Loaded", "Unlock", "Unlocked", "Use", "Callback", "Bring", "Answer",
               "Error");
}

constexpr bool is_for_client(MessageType type) {
  return type == MessageType::loaded || type == MessageType::unlocked ||
         type == MessageType::callback;
}

struct Message {
  MessageType type = MessageType::load;
  bool yes = true;  // Of Loaded and Unlocked.
  Question question;
  Answer answer;  // Also of Bring.
  // Where the character was when it was sent. The engine replicates that, not the client's script.
  Vec3 root = Vec3::Zero();
  Tick arrives = 0;

  void fields(auto& field) {
    field.internal("type", type);
    field.internal("yes", yes);
    field.internal("question", question);
    field.internal("answer", answer);
    field.internal("root", root);
    field.internal("arrives", arrives);
  }
};

struct Link {
  std::vector<Message> to_server;
  std::vector<Message> to_client;
  Random jitter;

  void fields(auto& field) {
    field.internal("to_server", to_server);
    field.internal("to_client", to_client);
    field.internal("jitter", jitter);
  }
};

enum class Prompt { none, awaiting_click, holding_click };

struct ClientState {
  Tick ready_at = 0;
  bool ability_down = false;
  bool click_down = false;
  bool load_pending = false;
  bool owes_use = false;
  bool owes_unlock = false;
  Tick load_at = never;  // These three wait out the shipped scripts' delays.
  Tick unlock_at = never;
  Tick confirm_at = never;
  Prompt prompt = Prompt::none;
  Question question;
  Answer answer;
  Tick let_go_at = never;

  void fields(auto& field) {
    field.internal("ready_at", ready_at);
    field.internal("ability_down", ability_down);
    field.internal("click_down", click_down);
    field.internal("load_pending", load_pending);
    field.internal("owes_use", owes_use);
    field.internal("owes_unlock", owes_unlock);
    field.internal("load_at", load_at);
    field.internal("unlock_at", unlock_at);
    field.internal("confirm_at", confirm_at);
    field.internal("prompt", prompt);
    field.internal("question", question);
    field.internal("answer", answer);
    field.internal("let_go_at", let_go_at);
  }
};

struct ManagerState {
  Tick ready_at = 0;
  bool loading = false;
  bool expects_use = false;
  bool stamped = false;  // The cooldown of this Load has begun.
  bool asking = false;
  Question question;
  Tick answer_by = never;
  Vec3 aimed_from = Vec3::Zero();

  void fields(auto& field) {
    field.internal("ready_at", ready_at);
    field.internal("loading", loading);
    field.internal("expects_use", expects_use);
    field.internal("stamped", stamped);
    field.internal("asking", asking);
    field.internal("question", question);
    field.internal("answer_by", answer_by);
    field.internal("aimed_from", aimed_from);
  }
};

}  // namespace reprise
