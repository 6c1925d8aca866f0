/** The words with which a text says what a project is built with. */
import type { StackWords } from '../stack-words';

export const stack: StackWords = {
  aside: `
    不
    禁止
    避免
    勿
    而非
    没有
    代替
    替代
    取代
    迁移
    废弃
    弃用
    移除
    删除
    以前
    旧
    曾
    将来
    未来
    计划
    考虑
    例如
    比如
    示例
    类似
    对比
  `,
  condition: `
    如果
    之前
    升级
  `,
  feature: `
    语法
    特性
    风格
  `,
  orLater: `
    以上
    或更高
    至少
    最低
  `,
  between: `
    或
    或者
    和
    与
    及
    至
    到
  `,
  version: `
    版本
  `,
  port: `
    端口
    端口号
  `,
  itself: `
    我们
    本
    该
    此
    项目
    本项目
    仓库
    应用
    版本
    开发
    环境
    当前
  `,
  roughly: `
    约
    左右
  `,
  over: `
    超过
    以上
  `,
  stack: `
    技术栈
    依赖
    框架
    基于
  `,
  manager: `
    包管理
  `,
  workspace: `
    工作区
    工作空间
  `,
  whole: `
    是一个
    采用
    使用
  `,
  crates: `
    个 crate
    个crate
  `,
  packages: `
    个包
    个子包
  `,
  files: `
    个文件
    个模块
  `,
};
