// Templates for contests name GCC's extra containers, though a search does not use them. With
// another library, this lets those names stand.
#pragma once

#ifndef __GLIBCXX__
namespace __gnu_cxx {}

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
template <class...>
struct tree_order_statistics_node_update;
template <class Key, class Value, class Less = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class Key, class Value, class Hash = std::hash<Key>>
using gp_hash_table = std::unordered_map<Key, Value, Hash>;
}  // namespace __gnu_pbds
#endif
