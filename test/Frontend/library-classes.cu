// The prelude's class templates lose their unused helpers. Headers that come
// after the prelude, and code that uses both, must parse as before.
//
// RUN: %lint %s | FileCheck %s
// RUN: %lint %s --no-shortcuts | FileCheck %s
// RUN: %lint %s -- -std=c++20 | FileCheck %s
// RUN: not launchlint --verbose %s 2>&1 | not grep 'launchlint:.*error'

#include <deque>
#include <future>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <regex>
#include <unordered_set>
#include <variant>

struct Item {
  int key;
  bool operator<(const Item &) const;
};

__global__ void k() {}

void run(std::deque<Item> items, std::list<Item> list, std::string name) {
  std::priority_queue<Item> queue;
  std::multimap<Item, Item> pairs;
  std::unordered_multiset<int> keys;
  std::promise<std::unique_ptr<Item>> promise;
  std::variant<int, Item> either;
  std::smatch match;
  auto moved = std::move(items);
  auto node = pairs.extract(Item{1});
  auto later = promise.get_future();
  keys.merge(keys);
  items.swap(moved);
  std::regex_match(name, match, std::regex("a"));
  // CHECK: L[[@LINE+1]]: error: this block has 2,048 threads
  k<<<1, 2048>>>();
}
